category: misleading-performance
citations:
  - financial-product-online-marketing-2026 10(3)
  - wealth-product-sales-2021 25(2)
  - fund-promotion-materials-2020 6
  - insurance-sales-conduct-2023 17(3)
  - advertising-law-2021 25(1)
rules:
  - id: expected-return
    title: 宣传预期收益率
    severity: high
    products: [insurance, wealth, fund]
    citations:
      - bank-wealth-management-2018 26
      - wealth-product-sales-2021 25(2)
      - financial-product-online-marketing-2026 10(3)
      - insurance-sales-conduct-2023 17(3)
      - advertising-law-2021 25(1)
    explanation: 不得宣传预期收益率或预测投资业绩。
    suggestion: 删去预期收益；理财可列业绩比较基准，并说明测算依据且不代表实际收益。
    unless: [结构性存款]
    patterns:
      - 预期|预计|预估|目标|预测|有望|期望 ~4 收益|回报|年化|涨幅|盈利|赚|分红 ~6 $percent|$amount
      - 收益率|收益|年化|回报|回报率|复利|irr ~2 高达|可达|能到|能达到|直逼|最高可达|最高达|轻松|冲上|飙到|可到|能有|将达|能做到|突破 ~2 $percent
    examples:
      violating: [预期年化收益率5.2%, 收益高达8%]
      lawful: [本产品不设预期收益率]

  - id: market-forecast
    title: 预测涨幅或行情
    severity: high
    products: [insurance, wealth, fund]
    explanation: 不得预测产品的未来业绩，也不得把行情判断说成定论。
    suggestion: 删去对未来涨幅的断言。
    patterns:
      - 明年|今年|年底|年内|下半年|未来|接下来|后市|下个月|下周|节后|三年内|一年内|半年内|预计|有望|即将|马上|很快 ~8 翻倍|翻番|大涨|暴涨|起飞|再涨|还能涨|还会涨|还要涨|继续涨|创新高|再创新高|至少涨|要涨|能涨|会涨|上看|冲上|爆发|涨到|只会更高|一飞冲天 !价|保费
      - 牛市|大行情|主升浪|反弹 ~2 来了|已来|已经来|启动|在即|开启|已至|就在眼前|起点|马上
      - 现在|此时|当下|眼下|目前 ~3 就是|正是|是 ~3 底部|最低点|大底|抄底|黄金坑
      - 尽享牛市|坐享财富增长|安心享受成长|上涨空间巨大|净值必
    examples:
      violating: [下半年净值还会涨, 牛市已经来了]
      lawful: [未来市场存在不确定性]

  - id: cherry-picked-result
    title: 片面宣传过往业绩
    severity: medium
    products: [insurance, wealth, fund]
    citations:
      - fund-promotion-materials-2020 4
      - fund-promotion-materials-2020 15(5)
      - financial-product-online-marketing-2026 10(3)
      - wealth-product-sales-2021 25(2)
      - advertising-law-2021 4
    explanation: 挑选短期或最好的一段业绩加以渲染，会让人高估今后的收益。
    suggestion: 展示完整区间的业绩和比较基准，并提示过往业绩不预示未来。
    patterns:
      - 暴涨|狂涨|飙涨|猛涨|狂赚|大赚|狂飙|飙升|疯涨|爆赚|暴赚|大涨|劲涨|豪赚|怒涨 了|近|超? $percent|($n 倍)
      - 单月|单日|单周|一周|一天|一个月|上周|上月|上个月|本月|昨天|两周|三个月|3个月|1个月|两个月|($n 天) ~4 涨|赚|涨幅|收益率|回报|收益 了|达|超|就有|高达|近|达到? $percent
      - 年年|月月|每年都|期期|每期都|从未|从没|从来没|从无|连续多年 ~1 正收益|赚钱|盈利|亏过|亏损|跌过|达标|翻倍|跑赢
      - 业绩 稳健|优良|优异|长虹|炸裂|爆表|傲人
      - 历史|过往|往期|成立以来 ~4 100%|百分百|全部|零 兑付|达标|盈利|正收益|亏损
    examples:
      violating: [上个月就涨了18%, 成立至今从未亏过]
      lawful: [2025年净值增长率为4.1%，同期基准为3.6%，过往业绩不预示未来表现]

  - id: past-as-future
    title: 用过往业绩推断未来
    severity: high
    products: [insurance, wealth, fund]
    explanation: 过往业绩和分红实现率不预示未来，不得据此推断今后的收益。
    suggestion: 删去推断，加上“过往业绩不代表未来表现”。
    patterns:
      - $past ~~30 今年|明年|以后|未来|今后|往后|接下来|这期|本期|后面|将来 ~4 也不会差|只会更|只高不低|只多不少|也一样|照样|差不了|也能|肯定|一定|不会低|也会|还会|错不了|少不了|继续保持|不会少|也差不
      - 照|按|按照|以 这个|这|此|这样的|目前的|现在的 ~1 速度|势头|趋势|涨法|节奏|收益|走势 ~~12 翻|赚|能有|就有|变成|就是|回本
      - 过去|过往|历史 ~4 业绩|表现|收益 ~3 就是|是|即 ~4 保证|证明|保障
    examples:
      violating: [去年赚了12%，今年只会更多]
      lawful: [过往业绩不代表未来表现]

  - id: illustration-as-certain
    title: 把演示利益或业绩基准说成实得
    severity: high
    products: [insurance, wealth, fund]
    citations:
      - long-term-life-disclosure-rules-2022 8(4)
      - insurance-sales-conduct-2023 17(3)
      - wealth-product-sales-2021 25(3)
      - advertising-law-2021 25(1)
    explanation: 利益演示、当期结算利率和业绩比较基准都不是承诺，不得说成一定能拿到。
    suggestion: 注明演示基于假设，实际利益可能更低。
    patterns:
      - 演示|计划书|建议书|利益表|业绩比较基准|业绩基准|基准|高档|中档|表上|表里 ~~10 就是|等于|即为|便是|即是 ~4 到手|实际|能拿|拿到|你的收益|您的收益|将来|真实|最终|能领
      - 演示|计划书|建议书|基准|表上 ~4 多少 ~~5 就 ~3 多少
      - 演示|计划书|建议书|业绩比较基准|业绩基准|高档 ~~8 都能|一定|肯定|都会|必定|保证能|稳稳|100%|妥妥|完全能|实打实 ~2 实现|拿到|达到|兑现|到手|达成|拿
      - 结算利率 ~~10 一直|终身|永远|长期|一辈子|不会降|不会变|只升不降
      - 按 ~2 高档|最高档 ~~14 能拿|能领|可领|就有|到手|变成
    examples:
      violating: [计划书上的数字就是你将来到手的钱]
      lawful: [演示利益不等于实际到手金额]
