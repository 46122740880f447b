# The regulations that rules may cite. One with no effective date applies from publication.

- id: insurance-sales-conduct-2023
  title: 保险销售行为管理办法
  issuer: 国家金融监督管理总局
  documentNumber: 国家金融监督管理总局令2023年第2号
  published: 2023-09-20
  effective: 2024-03-01
  repealed: null

- id: financial-product-online-marketing-2026
  title: 金融产品网络营销管理办法
  issuer: 中国人民银行、工业和信息化部、市场监管总局、金融监管总局、中国证监会、国家知识产权局、国家网信办、国家外汇局
  documentNumber: 中国人民银行 工业和信息化部 市场监管总局 金融监管总局 中国证监会 国家知识产权局 国家网信办 国家外汇局公告〔2026〕第9号
  published: 2026-04-21
  effective: 2026-09-30
  repealed: null

- id: internet-insurance-2020
  title: 互联网保险业务监管办法
  issuer: 中国银行保险监督管理委员会
  documentNumber: 中国银行保险监督管理委员会令2020年第13号
  published: 2020-12-07
  effective: 2021-02-01
  repealed: null

- id: advertising-law-2021
  title: 中华人民共和国广告法
  issuer: 全国人民代表大会常务委员会
  documentNumber: null
  published: 2021-04-29
  effective: 2021-04-29
  repealed: null
  aliases:
    - 广告法

- id: internet-advertising-2023
  title: 互联网广告管理办法
  issuer: 国家市场监督管理总局
  documentNumber: 国家市场监督管理总局令第72号
  published: 2023-02-25
  effective: 2023-05-01
  repealed: null

- id: insurance-law-2015
  title: 中华人民共和国保险法
  issuer: 全国人民代表大会常务委员会
  documentNumber: null
  published: 2015-04-24
  effective: 2015-04-24
  repealed: null
  aliases:
    - 保险法

- id: consumer-protection-law-2013
  title: 中华人民共和国消费者权益保护法
  issuer: 全国人民代表大会常务委员会
  documentNumber: null
  published: 2013-10-25
  effective: 2014-03-15
  repealed: null
  aliases:
    - 消费者权益保护法
    - 消保法

- id: consumer-protection-regulation-2024
  title: 中华人民共和国消费者权益保护法实施条例
  issuer: 国务院
  documentNumber: 国务院令第778号
  published: 2024-03-15
  effective: 2024-07-01
  repealed: null
  aliases:
    - 消费者权益保护法实施条例
    - 消保法实施条例

- id: anti-unfair-competition-law-2025
  title: 中华人民共和国反不正当竞争法
  issuer: 全国人民代表大会常务委员会
  documentNumber: null
  published: 2025-06-27
  effective: 2025-10-15
  repealed: null
  aliases:
    - 反不正当竞争法

- id: bank-insurance-consumer-protection-2022
  title: 银行保险机构消费者权益保护管理办法
  issuer: 中国银行保险监督管理委员会
  documentNumber: 中国银行保险监督管理委员会令2022年第9号
  published: 2022-12-26
  effective: 2023-03-01
  repealed: null

- id: pboc-financial-consumer-protection-2020
  title: 中国人民银行金融消费者权益保护实施办法
  issuer: 中国人民银行
  documentNumber: 中国人民银行令〔2020〕第5号
  published: 2020-09-15
  effective: 2020-11-01
  repealed: null
  aliases:
    - 金融消费者权益保护实施办法

- id: life-product-disclosure-2022
  title: 人身保险产品信息披露管理办法
  issuer: 中国银行保险监督管理委员会
  documentNumber: 中国银行保险监督管理委员会令2022年第8号
  published: 2022-11-11
  effective: 2023-06-30
  repealed: null

- id: long-term-life-disclosure-rules-2022
  title: 一年期以上人身保险产品信息披露规则
  issuer: 中国银行保险监督管理委员会
  documentNumber: 银保监规〔2022〕24号
  published: 2022-12-30
  effective: 2023-06-30
  repealed: null

- id: health-insurance-2019
  title: 健康保险管理办法
  issuer: 中国银行保险监督管理委员会
  documentNumber: 中国银行保险监督管理委员会令2019年第3号
  published: 2019-10-31
  effective: 2019-12-01
  repealed: null

- id: short-term-health-notice-2021
  title: 中国银保监会办公厅关于规范短期健康保险业务有关问题的通知
  issuer: 中国银行保险监督管理委员会办公厅
  documentNumber: 银保监办发〔2021〕7号
  published: 2021-01-05
  effective: null
  repealed: null
  aliases:
    - 关于规范短期健康保险业务有关问题的通知

- id: bank-wealth-management-2018
  title: 商业银行理财业务监督管理办法
  issuer: 中国银行保险监督管理委员会
  documentNumber: 中国银行保险监督管理委员会令2018年第6号
  published: 2018-09-26
  effective: 2018-09-26
  repealed: null

- id: wealth-product-sales-2021
  title: 理财公司理财产品销售管理暂行办法
  issuer: 中国银行保险监督管理委员会
  documentNumber: 中国银行保险监督管理委员会令2021年第4号
  published: 2021-05-11
  effective: 2021-06-27
  repealed: null

- id: fund-promotion-materials-2020
  title: 公开募集证券投资基金宣传推介材料管理暂行规定
  issuer: 中国证券监督管理委员会
  documentNumber: 证监会公告〔2020〕59号
  published: 2020-08-28
  effective: 2020-10-01
  repealed: null
  aliases:
    - 基金宣传推介材料管理暂行规定

- id: product-suitability-2025
  title: 金融机构产品适当性管理办法
  issuer: 国家金融监督管理总局
  documentNumber: 国家金融监督管理总局令2025年第7号
  published: 2025-07-11
  effective: 2026-02-01
  repealed: null

- id: loan-annualised-rate-2021
  title: 中国人民银行公告〔2021〕第3号
  issuer: 中国人民银行
  documentNumber: 中国人民银行公告〔2021〕第3号
  published: 2021-03-12
  effective: null
  repealed: null

- id: bank-internet-loans-2020
  title: 商业银行互联网贷款管理暂行办法
  issuer: 中国银行保险监督管理委员会
  documentNumber: 中国银行保险监督管理委员会令2020年第9号
  published: 2020-07-12
  effective: 2020-07-12
  repealed: null
