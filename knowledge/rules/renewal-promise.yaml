category: renewal-promise
citations:
  - short-term-health-notice-2021 3
  - health-insurance-2019 39(5)
  - insurance-sales-conduct-2023 17(3)
rules:
  - id: renewal-banned-words
    title: 使用自动续保、承诺续保等词句
    severity: high
    products: [insurance]
    explanation: 短期健康险不得使用“自动续保”“承诺续保”“终身限额”等易与长期险混淆的词句。
    suggestion: 改为“本产品不保证续保，期满后需重新申请并经保险公司同意”。
    patterns:
      - 自动续保|承诺续保|终身限额|终身续保|永久续保|无限续保|无条件续保|续保无忧|终生续保|终身可续|包续保|终身保证续保
    examples:
      violating: [百万医疗到期自动续保]
      lawful: [本产品不承诺续保]

  - id: renewal-guaranteed
    title: 宣称保证续保
    severity: high
    products: [insurance]
    explanation: 只有条款含保证续保的长期健康险才可以这样表述，且须写明保证续保期间。
    suggestion: 短期险写明“不保证续保”；长期险写明保证续保期间和费率是否可调。
    unlessAnywhere:
      - 保证续保期|长期医疗|费率可调
      - 保证续保 ~2 $n 年
      - $n 年 保证续保
    patterns:
      - 保证|确保|一定|肯定|绝对|100%|百分百 能|可以|可|都能|给你? 续保|续|续上 !条款|的产品|的医疗|权|与|和|是
      - 续保 有保证|有保障|没问题|不用愁|不用担心
    examples:
      violating: [一年期医疗险，保证续保]
      lawful: [本产品不保证续保, 长期医疗险，保证续保20年]

  - id: renewal-lifelong
    title: 把短期险说成可以一直保
    severity: high
    products: [insurance]
    explanation: 短期健康险期满须重新投保，产品可能停售，不得让人以为可以长期或终身续保。
    suggestion: 写明保险期间为一年且不保证续保。
    unless: [保证续保期|重新申请|重新投保|经保险公司同意|经保险人同意|经审核]
    patterns:
      - 续|续保|续费|连续投保 ~1 到|至 ~1 ($n 岁|周岁)|老|终身|百岁|一辈子
      - 年年|一直|永远|每年都|终身|一辈子|永久|随时|年年都 都? 能|可以|可|给|给你? 续 !期|航|费|交|缴
      - 想 续|保 ~2 多久|到几岁|到什么时候 ~2 就|都
      - 理赔过|赔过|生病|得病|得了病|出险|出过险|理赔后|生过病|身体变差|停售|患癌|得了癌症|赔了 ~~8 也|照样|都|依然|仍|还|照|一样 能|可以|可|给|会? 续|接着保|继续保|接着买|继续买
      - 不会|绝不|永不|不 因|因为 ~12 拒保|拒绝续保|不给续|停保|不续
      - 永不|绝不|永远不|永远不会|不会|绝不会 停售|下架|断保|拒绝续保|拒续|涨价
      - 续保 ~2 不用|无需|免|不 审核|再审
    examples:
      violating: [可以一直续到100岁, 理赔过也照样能续]
      lawful: [期满后需重新申请投保]

  - id: short-term-as-lifelong
    title: 把一年期保障说成终身保障
    severity: high
    products: [insurance]
    when: [$product-short-term-health|医疗险|一年期|1年期|一年一交]
    unlessAnywhere: [终身寿|终身重疾|终身型|保险期间为终身]
    explanation: 一年期产品的保障到期即止，不得说成保一辈子。
    suggestion: 写明保险期间为一年。
    patterns:
      - 保|管|保障|守护|护 你|您? 一辈子|终身|终生|到老|一生
      - 终身|终生|一辈子|一生|永久 都? 有? 的? 保障|有效|无忧|可保
    examples:
      violating: [这份百万医疗管你一辈子]
      lawful: [终身寿险提供终身保障]
