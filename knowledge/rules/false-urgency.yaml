category: false-urgency
citations:
  - insurance-sales-conduct-2023 17(3)
  - fund-promotion-materials-2020 15(3)
  - bank-insurance-consumer-protection-2022 23
  - advertising-law-2021 4
rules:
  - id: withdrawal-hype
    title: 炒作停售
    severity: high
    citations:
      - insurance-sales-conduct-2023 19
      - advertising-law-2021 4
    explanation: 保险公司公告之前不得宣称产品即将停售，也不得借停售催促购买。
    suggestion: 删去停售说法；已经公告的，只写明公告日期、产品名称和停售起始日期。
    unlessAnywhere:
      - 详见|见|根据|据|已|已于|按照|查看|查阅|发布 ~16 公告
      - 特此公告|停售公告|停止销售公告
    unless: [若|如果|如遇|可能|不再接受|不受影响]
    patterns:
      - $soon ~4 停售|下架|停卖|退市|绝版|停止销售|退出市场|退出历史舞台|关闭投保|封盘|绝迹|停止投保
      - 停售|下架|退市 倒计时|在即|潮|前最后|前夕|预警|前抓紧|前赶紧|通知|前的最后|前上车|了
      - 绝版|末班车|最后一班车|即将消失
      - 以后|今后|往后|之后|过后|再想买|下个月|明年|到时|晚了|过了 ~~8 买不到|买不着|没得买|没这个价|再也没有|没有这么|没这么|不会再有|想买都|想买也
      - 再不 买|上车|下手|投|入手|行动|抓紧|办|出手 ~~3 没了|没有了|晚了|来不及|没机会|买不到|亏|涨
    examples:
      violating: [这款产品月底就要下架, 赶上末班车, 再不买就没了]
      lawful: [本产品将于6月30日停止销售，详见公司官网公告, 若本产品停售，将不再接受投保]

  - id: price-rise-hype
    title: 炒作涨价或利率下调
    severity: high
    citations:
      - insurance-sales-conduct-2023 19
      - advertising-law-2021 4
    explanation: 不得以未经公告的涨价、收益下调催促消费者购买。
    suggestion: 删去该说法；已经公告的，写明公告日期和调整内容。
    unlessAnywhere:
      - 详见|见|根据|据|已|已于|按照|查看|查阅|发布 ~16 公告
    patterns:
      - $soon ~5 涨价|提价|恢复原价|变贵
      - $soon ~2 保费|价格|费率 ~3 上涨|上调|要涨|涨|贵
      - 保费|价格|费率 ~1 $soon ~2 上涨|上调|涨
      - 利率|收益 ~2 即将|马上|就要|快要|很快|又要|还要 ~3 下调|降|调低|没了|消失
      - 涨价|降息|下调|调价 倒计时|在即|前最后|前抓紧|前赶紧|前上车|前锁定|前的最后
      - 晚买|晚一天|晚一步|早买|现在不买 ~~6 多交|多花|多掏|贵|少领|少拿|少赚
      - $percent ~4 即将|马上|就要 ~3 成为历史|消失|告别|终结|没了|绝迹
    examples:
      violating: [下个月保费全面上涨, 预定利率马上又要下调]
      lawful: [保费随年龄增长而变化]

  - id: scarcity-hype
    title: 渲染名额或额度稀缺
    severity: medium
    citations:
      - insurance-sales-conduct-2023 17(3)
      - fund-promotion-materials-2020 13
      - bank-insurance-consumer-protection-2022 23
      - advertising-law-2021 4
    explanation: 以“仅剩”“手慢无”制造稀缺感，会促使消费者来不及了解产品就下单。
    suggestion: 删去稀缺渲染；确有额度限制的，平实写明。
    unless: [讲座|座位|课堂|沙龙|报名|停车]
    patterns:
      - 仅剩|只剩|还剩|仅余|就剩|最后 下|最后? $n ~1 名额|份|席|单|额度|个名额|位
      - 名额|额度|份额|席位 ~3 告急|紧张|不多|快没|所剩无几|即将售罄|马上没|快抢光|快满|仅剩|只剩|秒光|抢完|见底|稀缺
      - 手慢无|手慢就没|手慢则无|抢完即止|抢完为止|抢到就是赚到|抢到即赚到|疯抢|抢疯了|秒光|限量抢|限时抢|限时秒杀|限量发售|一单难求|即将售罄|火爆抢购|抢购|速抢|快抢|限时限量
    examples:
      violating: [全市仅剩8个名额, 额度告急，手慢无]
      lawful: [本期募集上限为10亿元, 讲座座位仅剩5个名额]

  - id: last-chance
    title: 渲染最后机会
    severity: medium
    explanation: 片面强调时间紧迫、机会不再，妨碍消费者审慎决定。
    suggestion: 删去催促用语，平实写明销售起止日期。
    unless: [还款|缴费期|宽限期|犹豫期|换证|更新|申报|报名|兑换]
    patterns:
      - 最后 的|一次|一个|一波? 机会|窗口|窗口期|上车|红利期|冲刺
      - 最后|仅剩|只剩|倒计时 $n 天|小时|分钟 !的|内
      - 错过 ~~6 不再|再无|再等|没有了|就没|后悔|拍大腿|不再有|一辈子|就是错过|再也|永远
      - 欲购从速|申购良机|机不可失|时不再来|过时不候|千载难逢|百年一遇|仅此一次|仅限今天|仅限今日|仅限今晚|只限今天|只有今天|过了这村|过了这个村|买到就是抢到|赶紧上车|抓紧上车|火速上车|速速上车
    examples:
      violating: [最后三天，错过再等十年, 申购良机，欲购从速]
      lawful: [募集期为3月1日至3月15日, 还款日前最后一天会短信提醒]
