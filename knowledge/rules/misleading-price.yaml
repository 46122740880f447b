category: misleading-price
citations:
  - insurance-sales-conduct-2023 17(3)
  - bank-insurance-consumer-protection-2022 22
  - advertising-law-2021 8
rules:
  - id: first-month-teaser
    title: 片面宣传首期优惠
    severity: high
    citations:
      - financial-product-online-marketing-2026 10(6)
      - insurance-sales-conduct-2023 17(3)
      - advertising-law-2021 8
    explanation: 只突出首月、首期的低价，会让人低估全部费用。
    suggestion: 同样醒目地写明以后各期的金额和总费用。
    unlessAnywhere:
      - 次月|第二个月|第2个月|其余|后续|此后|之后|以后|第二期|第2期|续期|剩余 ~10 $amount
      - 全年|总|年度|合计 ~1 保费|费用 ~4 $amount
    patterns:
      - 首月|首期|第一个月|头一个月|第一期|头月|首周|头个月|头一期|头期|第1期|第1个月|头三个月|前三个月|前三期|这个月先|开头 ~8 $amount|$a-trifle|白送|不用掏|不花钱|意思一下|免费|不要钱|免单|免息|0息
      - 0|1|一|零|0.1|0.01 元|块|块钱|分钱 ~2 投保|起保|参保|领|保|升级|开启|上车|撬动|换|体验|享|买 !费|额|险金|单
      - $a-trifle|$amount ~6 就|即可|就能|便可 开通|投保|上车|保上|生效|起保|领|带走|抱回|拿下|搬回 & 次月|后续|第二个月|续期|恢复|后面|首月|首期
      - 后面|以后|往后|之后|次月|下个月|剩下 的? ~3 先不用|先别|不用|别|先不|以后再|到时再|回头再 管|看|想|说|算|操心 & 首月|首期|头一|第一|保费|分期
      - 上车|开通|投保|入手 只|才|仅 花|要|用 了? 几毛|几分|一块|1块|1元|一元|几块
      - 首月|首期 $n yuan|rmb|米
    examples:
      violating: [首月只要1元, 一块钱领600万保障]
      lawful: [首月3元，次月起每月28元，全年保费311元]

  - id: daily-rate
    title: 只写日息、月息
    severity: high
    citations:
      - loan-annualised-rate-2021 1
      - bank-insurance-consumer-protection-2022 22
      - bank-internet-loans-2020 17
    explanation: 贷款营销须明显展示年化利率；只写日息、月息或每期费率会让人低估成本。
    suggestion: 以不弱于日息、月息的方式写明年化利率及计算方法。
    unlessAnywhere: [$annual-rate]
    patterns:
      - 万元|千元? 日息|日利率|月息|月利率|日费率|月费率|每期费率|每期手续费|日利息|天息|分期费率|月手续费|每日利息|期费率 ~5 $n 元|块|%|厘|分|毛|‰?
      - 日息|日利率|月息 ~3 万 分之? $n
      - 借|贷|用 ~1 $n ~~4 一天|每天|每日|1天|日均|一个月|每月 ~5 $amount
      - 一天|每天|每日|日均 ~1 利息|息费 ~5 $amount|($n 瓶|杯|根|个|包)
      - 利息|息费|日息 ~6 一瓶水|一瓶矿泉水|一杯奶茶|一杯咖啡|一根|一包烟|一顿早|几毛|几分|个包子|个鸡蛋|瓶水|杯奶茶
      - 利息|息费|日息|成本 ~~10 $a-trifle
      - 借|贷|周转|分期 ~~14 一天|每天|每日|日均|一晚|一个月 ~8 $a-trifle
      - 日供|日还|每天还|每日还|日付 ~4 $amount
      - 少喝|少抽|少吃|少点|省 ~~10 利息 ~2 就 ~2 有了|出来|够|回来
      - 一个月|每月|月|一天|每天 才|只要|只有|仅|就|低至 $n 厘 & 借|贷|分期|息
    examples:
      violating: [日息低至万分之二, 借一万，每天只需1.9元]
      lawful: [年化利率7.2%起（单利），折合日利率0.02%]

  - id: free-credit
    title: 宣称借款免费或低息
    severity: medium
    citations:
      - financial-product-online-marketing-2026 10(7)
      - loan-annualised-rate-2021 3
      - bank-insurance-consumer-protection-2022 22
      - advertising-law-2021 8
    explanation: 借款都有成本。宣称“无成本”，或只说免息、低息而不提手续费和条件，会让人低估负担。
    suggestion: 写明包含各项费用的年化利率，以及优惠的条件和期限。
    unless:
      - 折算年化|折合年化|免息期|免息还款期
      - 虽然|并不低|不等于|不代表
    patterns:
      - 无成本|零成本|0成本|超低利率|超低息|利率超低|利息超低|白菜价|利息低到|低息
      - 借钱|借款|贷款|分期|用钱|周转 ~~4 不要钱|不花钱|不花一分|不要利息|没有利息|等于白用|白用|不用多花|不多花|没有成本|没成本
      - 免费|白 借|用钱|用款|贷
      - 利息|息费|手续费 ~4 忽略不计|约等于0|约等于零|几乎为零|几乎没有|几乎不要
      - 借|贷|分期|周转|用我们的钱|用钱|额度 ~~10 不花|不收|不要|不用花|不用多掏|不多掏|不多收|不多要|不用多付|不多付 你|您? $a-cent
      - 借|贷|分期|周转 ~~10 $a-cent 都|也? 不 用? 多 花|掏|付|还|收|要
      - 借多少|用多少|花多少 ，? 就|只? 还多少 !利息|息|钱
      - 跟|和|像 ~3 朋友|亲戚|爸妈|家里|自己 ~2 借|拿|的钱 ~2 一样|似的|没区别
      - 白借|白给你用|白给您用|白用|等于不要钱|跟白捡|跟不要钱|跟白送|利息我们请|利息算我们 & 借|贷|分期|钱|额度
      - 不产生|不收取|不收|没有|无|不需要|不存在|零|0 任何|一切|额外? 成本|代价 & 分期|借|贷|取现
      - 免息免费|免息又免费|全免费|0息0费|零息零费|无息无费|无息借|无息贷|息费全免 & 分期|借|贷|取现
      - 不要利息|不收利息|没有利息|没利息|不算利息|不计利息 ~~12 手续费|服务费|管理费|服务金|会员费|担保费
      - 免费 用|使用|花 额度
      - 不让|不用|无需|不必|不会让 你|您? 多 花|付|掏 $a-cent & 借|贷|分期|取现
      - 利率|利息|息费|费率 ~2 超低|极低|低到|低得|低至尘埃 !于
      - 不收|不要|不付|不用付|没有 你|您? $a-cent 的? 利息|息费|手续费 & 借|贷|分期|利息
    examples:
      violating: [无成本周转, 借钱不要利息]
      lawful: [借款不是没有成本的]

  - id: low-rate-online
    title: 网络营销使用“低利率”
    severity: medium
    citations:
      - financial-product-online-marketing-2026 10(7)
    explanation: “低利率”是网络营销明文禁用的诱导性用语。
    suggestion: 删去该用语，只写明年化利率。
    patterns:
      - 低利率
    examples:
      violating: [消费贷低利率，欢迎申请]
      lawful: [低利率环境下更要做好规划]

  - id: interest-free-unqualified
    title: 免息宣传未说明费用
    severity: medium
    citations:
      - loan-annualised-rate-2021 3
      - bank-insurance-consumer-protection-2022 22
      - advertising-law-2021 8
    explanation: 宣传零利息、零手续费而不写年化成本和适用条件，容易掩盖其他收费。
    suggestion: 写明年化利率、其他费用和优惠条件。
    unlessAnywhere: [$annual-rate|免息期|免息还款期|到期还款日]
    when:
      - $product-loan|$product-credit-card|分期|借|贷
    unless:
      - 虽然|并不低|不等于|不代表
    patterns:
      - 0|零|无|免 利息|利率|息 !期|差|还款|退|返|给付
      - 0|零|无|没有|不收 任何 费用 & $product-loan|分期
    examples:
      violating: [分期零利息]
      lawful: [最长50天免息期, 三期免息，折算年化利率0%]

  - id: free-insurance
    title: 宣称免费得到保障
    severity: medium
    explanation: 以“免费领”“白得保障”引人投保，往往隐去了后续收费或资金被长期占用的代价。
    suggestion: 写明保费；确属赠险的，写明保障期限、责任以及不会转为收费。
    unless: [赠险 ~~20 不会|不收|无需]
    patterns:
      - 免费|0元|零元|不花钱|不要钱|白 领|领取|送|得|拿|享|获得|赠送|升级|捡|嫖 ~8 保障|保险|保额|医疗险|重疾险|意外险|百万医疗|保单 !手册|知识|咨询|方案|检视|分析|规划|指南|资料
      - 不花一分钱|一分钱不花|一分钱没花|一分不花|等于没花钱|相当于免费|等于免费|等于不花钱|相当于不花钱 ~~8 保障|保险|保了|保额|保
      - 保障|保险 ~3 白送|白得|白拿|白捡|是免费的|不要钱
      - 有病赔钱|有病治病|有事赔钱|有病理赔 ，? 没病|无病|没事 ~2 返|还|存|养老|退
      - 免费保险|免费的保险 & 首期|首月|扣|第二个月
    examples:
      violating: [免费领取百万保障, 到期返还，等于保障白送]
      lawful: [免费领取保险知识手册]

  - id: price-split-small
    title: 把保费拆成每天几毛钱
    severity: medium
    explanation: 把最低档保费折成每天的金额而不写全年保费和适用人群，会让人低估价格。
    suggestion: 写明全年保费及对应的年龄、保额和计划。
    unlessAnywhere:
      - 年|全年|每年|一年 ~3 保费|交|缴 ~5 $amount
      - $amount 每? 年
      - $annual-rate
    patterns:
      - 每天|一天|每日|日均 ~1 只要|只需|仅需|低至|不到|仅|才|只花|就 ~2 $amount|一杯|一瓶
      - 每天|一天|每月 ~2 几毛|几分钱
      - 一杯奶茶|一杯咖啡|一顿饭|一包烟|一顿火锅|一瓶水|一顿外卖 的? 钱|价格 ~~8 保障|保额|万|保
      - 每天|一天|每日|日均 ~5 $a-trifle ~3 钱|价 & 保障|保额|保险|险|万
      - 少喝|少抽|少吃|少点|省下|省一 ~3 $a-trifle ~~12 保障|保额|百万|保上|保一年
      - 每月|每天|一天|每日 低至|只要|仅需|只需|才 几块|几毛|几分|几元 & 保障|保额|保险
    examples:
      violating: [每天只要三毛钱]
      lawful: [30岁男性年交保费292元，每天不到1元]

  - id: costs-concealed
    title: 隐瞒费用或退出损失
    severity: high
    products: [insurance, wealth, fund]
    explanation: 犹豫期后退保、提前赎回通常有损失或费用，不得宣称随时全额取回。
    suggestion: 写明退保、赎回的费用和可能的损失。
    unless: [犹豫期|冷静期]
    patterns:
      - 随时|任何时候|想退就退|中途|提前 ~4 退|退保|取|取出|赎回 ~~4 不扣|没有损失|无损失|零损失|没损失|不亏|不损失|一分不少|全额退|全额返|不收任何
      - 退保 ~2 无损失|零损失|没有损失|没损失|不扣钱|不扣费
      - 随时 可以|可|能? 全额 退
    examples:
      violating: [随时退保，没有损失]
      lawful: [犹豫期内退保无损失]

  - id: interest-deducted-first
    title: 从本金中预先扣除利息
    severity: high
    products: [loan, credit-card]
    citations:
      - bank-insurance-consumer-protection-2022 28(3)
      - loan-annualised-rate-2021 3
    explanation: 不得从贷款本金中预先扣除利息，年化利率须按实际占用的本金计算。
    suggestion: 足额发放本金，写明包含全部费用的年化利率。
    patterns:
      - 利息|息费 ~4 放款时|放款前|从本金|在本金|提前|预先 ~3 扣除|扣掉|先扣|扣
      - 放款时|放款前|下款时 ~2 先扣|预扣|扣除|扣掉 ~4 利息|息费
    examples:
      violating: [借款利息在放款时一次扣除]
      lawful: [本行不会在放款时扣除利息]
