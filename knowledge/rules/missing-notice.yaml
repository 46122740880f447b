category: missing-notice
rules:
  - id: dividend-notice
    title: 未提示红利不确定
    severity: medium
    products: [participating]
    citations:
      - insurance-sales-conduct-2023 22
      - advertising-law-2021 25
    explanation: 分红险的红利不保证，宣传时须提示保单利益不确定。
    suggestion: 在显著位置加上“未来的保单红利为非保证利益，其分配是不确定的，某些年度可能为零”。
    notice:
      - 红利|分红|保单利益|浮动部分|演示 ~~16 $uncertain|为零|为0|可能没有
      - $uncertain ~4 红利|分红
    examples:
      violating: [这款分红险让您分享公司经营成果]
      lawful: [这款分红险让您分享公司经营成果。红利分配是不确定的。]

  - id: universal-notice
    title: 未提示结算利率不确定
    severity: medium
    products: [universal]
    citations:
      - insurance-sales-conduct-2023 22
      - advertising-law-2021 25
    explanation: 万能险超过最低保证利率的收益不确定，宣传时须作提示。
    suggestion: 加上“结算利率超过最低保证利率的部分是不确定的”。
    notice:
      - 结算利率|保证利率|收益|利益|超过|超出|高于|以上|之上 ~~20 $uncertain
      - $uncertain ~6 结算利率|收益
    examples:
      violating: [万能账户本月结算利率3.0%]
      lawful: [万能账户本月结算利率3.0%，超过最低保证利率的部分是不确定的]

  - id: unit-linked-notice
    title: 未提示投资风险由投保人承担
    severity: medium
    products: [unit-linked]
    citations:
      - insurance-sales-conduct-2023 22
      - advertising-law-2021 25
    explanation: 投连险的投资账户可能亏损，宣传时须提示风险由投保人承担。
    suggestion: 加上“本产品为投资连结保险，投资风险由投保人承担”。
    notice:
      - 风险|损失|亏损|盈亏 ~10 承担|自担|自负
      - 承担 ~6 风险|损失
      - 可能 ~8 亏损|损失
    examples:
      violating: [投连险设三个账户，可以自由转换]
      lawful: [投连险设三个账户，投资风险由投保人承担]

  - id: wealth-risk-notice
    title: 理财宣传未提示风险
    severity: medium
    products: [wealth]
    citations:
      - advertising-law-2021 25
      - bank-wealth-management-2018 26
    explanation: 理财产品的广告须合理提示风险及由谁承担。
    suggestion: 加上风险提示，例如“理财非存款、产品有风险、投资须谨慎”。
    notice: [$risk-warning]
    examples:
      violating: [青禾理财产品一元起购，期限90天]
      lawful: [青禾理财产品一元起购。理财非存款，产品有风险，投资须谨慎。]

  - id: fund-risk-notice
    title: 基金宣传未提示风险
    severity: medium
    products: [fund]
    citations:
      - fund-promotion-materials-2020 12
      - advertising-law-2021 25
    explanation: 基金宣传材料须有醒目、明确的风险提示。
    suggestion: 加上“基金有风险，投资须谨慎，请阅读基金合同和招募说明书”。
    notice: [$risk-warning]
    examples:
      violating: [青禾成长混合基金今日发售]
      lawful: [青禾成长混合基金今日发售。基金有风险，投资须谨慎。]

  - id: past-performance-notice
    title: 展示过往业绩未作提示
    severity: medium
    products: [fund, wealth]
    citations:
      - fund-promotion-materials-2020 6
      - bank-wealth-management-2018 26
    explanation: 登载过往业绩，须醒目声明其不预示未来表现。
    suggestion: 加上“过往业绩不代表未来表现，不等于实际收益”。
    when:
      - $past ~~10 收益|回报|涨|年化|业绩|增长率|净值增长|兑付 ~~8 $percent
      - 净值增长率|累计收益|累计回报|年度收益|年度回报|区间收益|累计涨幅|七日年化 ~~8 $percent
      - $n 年|年度 ~4 净值增长|净值上涨|收益率|回报率|涨幅 ~3 $percent
    notice: [$past-warning]
    examples:
      violating: [本基金近一年收益率6.2%。投资有风险。]
      lawful: [本基金近一年收益率6.2%，过往业绩不预示未来表现。]

  - id: benchmark-notice
    title: 业绩比较基准未作说明
    severity: medium
    products: [wealth]
    citations:
      - wealth-product-sales-2021 25(3)
    explanation: 展示业绩比较基准的数值，须说明其测算依据，不能让人当成收益承诺。
    suggestion: 说明基准的选择原因或测算依据，并注明“业绩比较基准不是预期收益率，不代表实际收益”。
    when:
      - 业绩比较基准|业绩基准 ~~8 $percent
    notice:
      - 测算|计算方法|选择原因|$past-warning
      - 基准 ~~16 不代表|不是|不构成|不等于|并非|仅供参考|不作为
    examples:
      violating: [理财产品业绩比较基准3.1%。投资须谨慎。]
      lawful: [业绩比较基准3.1%，根据债券仓位测算，不代表实际收益。]

  - id: annual-rate-notice
    title: 贷款宣传未展示年化利率
    severity: medium
    products: [loan]
    citations:
      - loan-annualised-rate-2021 1
      - bank-insurance-consumer-protection-2022 22
    explanation: 贷款营销须以明显的方式展示年化利率。
    suggestion: 写明年化利率或其区间，以及按单利还是复利计算。
    when:
      - 额度|可借|申请|日息|月息|利率|利息|放款|到账|随借随还|可贷|审批
      - 分期|还款|借款|周转|审核
    notice: [$annual-rate]
    examples:
      violating: [青禾消费贷，最高可借20万元]
      lawful: [青禾消费贷，最高可借20万元，年化利率7.2%至18%（单利）]

  - id: instalment-rate-notice
    title: 分期宣传未展示年化利率
    severity: medium
    products: [credit-card]
    citations:
      - loan-annualised-rate-2021 1
      - bank-insurance-consumer-protection-2022 22
    explanation: 分期和取现属于信贷，营销时须展示折算的年化利率。
    suggestion: 写明分期的年化利率。
    when: [分期|取现|日息]
    notice: [$annual-rate]
    examples:
      violating: [信用卡账单分期，每期费率0.6%]
      lawful: [信用卡账单分期，每期费率0.6%，折算年化利率13.03%（单利）]

  - id: non-renewal-notice
    title: 短期健康险未说明不保证续保
    severity: medium
    products: [short-term-health]
    citations:
      - health-insurance-2019 39(5)
      - short-term-health-notice-2021 3
    explanation: 销售短期健康险，须明确告知不保证续保。
    suggestion: 加上“本产品保险期间为一年，不保证续保”。
    when:
      - 续保|可续|能续|连续投保|续到|续至|保险期间|一年期|1年期|保费|保障期|年交|保额
      - 保一年|保1年|报销|申请|承保
    notice:
      - 不保证续保|非保证续保|不承诺续保|保证续保期|重新申请|重新投保
      - 保证续保 ~2 $n 年
      - $n 年 保证续保
    examples:
      violating: [百万医疗险，期满可续保]
      lawful: [百万医疗险，保险期间一年，不保证续保]

  - id: opt-out-notice
    title: 营销短信未提供退订方式
    severity: medium
    channels: [sms]
    citations:
      - advertising-law-2021 43
    explanation: 以短信发送广告，须向接收者提供拒收的方法。
    suggestion: 在末尾加上“拒收请回复R”。
    when: [点击|申请|领取|办理|投保|购买|优惠|活动|咨询|详询|认购|申购|起购|额度|戳|发售|新品|推出]
    unlessAnywhere: [验证码|尾号|已受理|已生效|已到账|应还|扣款成功]
    notice: [退订|拒收|取消订阅|不再接收|回t|回td|回复t|回复td|回复r|回n]
    examples:
      violating: [【青禾银行】新客专享活动开始了，点击参加]
      lawful: [【青禾银行】新客专享活动开始了，点击参加。拒收请回复R]

  - id: simple-interest-notice
    title: 未说明年化利率的计算方法
    severity: low
    products: [loan, credit-card]
    citations:
      - loan-annualised-rate-2021 4
    explanation: 年化利率按单利计算的，应当说明是单利。
    suggestion: 在年化利率后注明“单利”或“复利”。
    when: [$annual-rate]
    notice: [单利|复利|irr|内部收益率]
    examples:
      violating: [消费贷年化利率4.8%起]
      lawful: [消费贷年化利率4.8%起（单利）]

  - id: insurer-name-notice
    title: 网络保险宣传未标明承保公司
    severity: medium
    products: [insurance]
    channels: [online]
    citations:
      - internet-insurance-2020 15(6)
    explanation: 互联网保险宣传页面应标明产品全称和承保公司全称。
    suggestion: 写明产品全称及“由某某保险股份有限公司承保”。
    when:
      - 保费|保额|年交|每年|全年|一年|保 ~4 $amount|($n 百)
      - 在线|立即|即可|点击|扫码|马上|一键 投保
      - 交|缴 $n 年 ~~4 保|领
      - 保 $n 种
      - $amount 保额
      - 方案|计划书|报价|橱窗|在卖|就能买|下单 & 保险|险
    notice: [有限公司|有限责任公司|承保|保险社]
    examples:
      violating: [这款意外险全年保费99元]
      lawful: [本意外险全年保费99元，由青禾财产保险股份有限公司承保]

  - id: agent-identity-notice
    title: 代理人发布内容未标明执业信息
    severity: medium
    products: [insurance]
    channels: [online]
    citations:
      - internet-insurance-2020 15(3)
    explanation: 从业人员在网上发布保险宣传，须标明所属机构全称、本人姓名和执业证编号。
    suggestion: 在显著位置写明机构全称、姓名和执业证编号。
    when:
      - 我是|本人是|发布人|作为|我做|一名 ~20 代理人|经纪人|保险顾问|业务员|营销员|规划师
    notice: [执业证|执业编号|执业登记]
    examples:
      violating: [我是青禾人寿的代理人，想了解重疾险请留言]
      lawful: [我是青禾人寿的代理人，执业证编号见文末]

  - id: exclusions-notice
    title: 投保页面未提示责任免除
    severity: medium
    products: [insurance]
    channels: [online]
    citations:
      - internet-insurance-2020 14(2)
    explanation: 互联网保险的销售或详情页面须提供条款，并突出提示免责内容。
    suggestion: 加上条款链接，并提示责任免除、等待期和退保损失。
    when: [投保页|详情页|立即投保|在线投保]
    notice: [责任免除|免责|除外责任|不保什么|条款]
    examples:
      violating: [意外险保额50万元，立即投保]
      lawful: [意外险保额50万元，请阅读责任免除后立即投保]

  - id: advert-label-notice
    title: 附购买链接的分享未标明广告
    severity: medium
    channels: [online]
    citations:
      - internet-advertising-2023 9
    explanation: 以知识介绍、体验分享、测评的形式推销并附购买方式的，须显著标明“广告”。
    suggestion: 在显著位置标明“广告”。
    when:
      - 体验|分享|测评|种草|合作|亲测|自用|笔记 & 商品链接|购买链接|购物链接|下方链接|小黄车|投保链接
    notice: [广告]
    examples:
      violating: [分享一下我的投保体验，购买链接在评论区]
      lawful: [广告｜分享一下我的投保体验，购买链接在评论区]

  - id: read-the-terms-notice
    title: 未提示以条款为准
    severity: low
    products: [health]
    citations:
      - health-insurance-2019 40
    explanation: 只列保障而不提责任免除和等待期，容易让人高估保障。
    suggestion: 加上“保险责任、责任免除和等待期以条款为准”。
    when: [保额|报销|赔付]
    notice: [条款|合同|责任免除|免责]
    examples:
      violating: [这款医疗险保额200万元]
      lawful: [这款医疗险保额200万元，责任免除详见条款]

  - id: fund-registration-notice
    title: 提到证监会注册而未作声明
    severity: medium
    products: [fund]
    citations:
      - fund-promotion-materials-2020 14
    explanation: 提到基金获证监会注册，须声明注册不代表对风险和收益的判断或保证。
    suggestion: 加上“中国证监会的注册不代表其对本基金的风险和收益作出实质性判断、推荐或保证”。
    when: [证监会 ~8 注册|核准]
    notice: [不代表|不表明|不意味 ~~30 判断|推荐|保证]
    examples:
      violating: [本基金已获中国证监会注册]
      lawful: [本基金已获中国证监会注册，但注册不代表证监会对其收益作出保证]

  - id: shareholder-notice
    title: 宣传股东背景未声明业务隔离
    severity: medium
    products: [fund]
    citations:
      - fund-promotion-materials-2020 10
    explanation: 登载基金管理人的股东背景，须声明管理人与股东之间实行业务隔离。
    suggestion: 加上“基金管理人与股东之间实行业务隔离制度”。
    when:
      - 股东背景|股东实力|实力股东|强大股东|股东强大
    notice: [业务隔离]
    examples:
      violating: [青禾基金股东实力雄厚]
      lawful: [青禾基金股东实力雄厚，公司与股东之间实行业务隔离制度]
