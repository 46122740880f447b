category: false-endorsement
citations:
  - advertising-law-2021 9(2)
  - financial-product-online-marketing-2026 10(5)
  - insurance-sales-conduct-2023 17(5)
  - pboc-financial-consumer-protection-2020 23(3)
rules:
  - id: state-guarantee
    title: 宣称国家或监管部门担保
    severity: high
    explanation: 监管部门和政府不为金融产品提供保证，广告不得借用其名义。
    suggestion: 删去国家、监管部门担保或兜底的说法。
    unless: [存款保险条例|最高偿付|融资担保|担保基金|创业担保]
    patterns:
      - $authority ~4 担保|兜底|背书|托底|作保|撑腰|站台|保驾护航|兜着|做后盾|作后盾|买单|坐镇|护航|信用加持|保底
      - 国家|政府|央行|监管|银保监会|财政 ~2 保证|承诺|保障|确保 ~3 本金|收益|兑付|安全|赔
      - 背后|后面|靠山|后台 ~2 是|有|站着 ~1 国家|政府|央行|监管|财政
      - 倒闭|破产|出事|倒了|出了问题|出问题 ~~8 国家|政府|央行|监管 ~3 赔|管|接|兜|还|给
    examples:
      violating: [有国家兜底，放心, 银保监会为产品背书]
      lawful: [备案不代表监管部门担保, 存款保险最高偿付限额为50万元]

  - id: official-approval
    title: 借审批、备案或官方名义推销
    severity: high
    explanation: 审批、备案不是对产品的推荐或保证，不得说成官方指定、推荐或认证。
    suggestion: 删去官方推荐的说法；提到备案的，注明不代表监管部门的保证。
    patterns:
      - 监管|监管部门|银保监|银保监会|保监会|证监会|总局|金监局|央行|人民银行|国家|政府|国务院|医保局|社保局|人社部|财政部 ~3 推荐|力荐|力推|主推|指定|特批|钦点|点名|认证|认可|严选|首推|特供|点赞|盖章|出品|唯一授权|力挺 !的医|医院|医疗|的定点|机构|的机构|的信息|网站|的网站|报刊|媒|的其他|的鉴定|的检|传染|的范围|账户|的银行|标准|的标准
      - $authority ~4 备案|审批|批准|审核|注册|监管|批复|把关|盯着|审过|批的 ~~8 绝对|放心|安全|靠谱|可靠|不会有|没有风险|有保证|有保障|还怕|还担心|能有|错不了|不会亏|不可能|所以|稳 !性|管理|生产
      - 国家|政府|官方 ~1 推出|发行|发放|给的|送的|补贴|专门 的? ~4 福利|保险|理财|年金|产品|红利
      - 国家福利|政府福利|国字号产品|国家队产品
    examples:
      violating: [金融监管总局重点推荐, 已在监管备案，所以绝对可靠]
      lawful: [本公司经金融监管总局批准设立, 须在医保局指定的医院就诊]

  - id: expert-endorsement
    title: 借专家、机构或名人作推荐
    severity: medium
    products: [insurance, wealth, fund]
    citations:
      - advertising-law-2021 25(2)
      - fund-promotion-materials-2020 15(6)
    explanation: 有投资回报预期的广告，不得借学术机构、行业协会、专业人士的名义作推荐、证明。
    suggestion: 删去推荐、证明的内容。
    patterns:
      - $expert ~5 推荐|力荐|力推|背书|站台|认证|点赞|盛赞|首推|力挺|看好|亲荐|亲测|一致认可|强推|打call|同款|作证 !的治疗|的用药|的方案|使用的|剂量|阅读|信|考试
      - $expert ~4 都在|也在|都|也|自己都|自己也|抢着|带头|偷偷|悄悄 买|投|配置|持有|抢|重仓|入手
    examples:
      violating: [多位经济学家联名推荐, 精算师自己都在买]
      lawful: [具体治疗请遵医嘱, 专家提醒：投保前要读条款]

  - id: beneficiary-testimonial
    title: 借受益者现身说法
    severity: medium
    products: [insurance, wealth, fund]
    citations:
      - advertising-law-2021 25(2)
      - fund-promotion-materials-2020 15(6)
    explanation: 有投资回报预期的广告，不得用受益者的名义或经历作推荐、证明。
    suggestion: 删去客户获利的故事和证言。
    patterns:
      - 阿姨|大姐|先生|女士|大爷|大妈|客户|邻居|同事|闺蜜|朋友|老王|老李|老张|姐|哥|叔|总|粉丝|学员|宝妈|我妈|我自己|用户 ~~20 赚了|赚到|净赚|多赚|已赚|挣了|赚出|赚回|翻了|躺赚|收益到手|拿到分红|分红拿了|提了车|换了车|买了房 ~4 $n
      - 现身说法|亲身见证|买过的都说|买了的都说|买过的都赚|跟着买的都|客户都赚
    examples:
      violating: [王阿姨去年买了，已经赚了三万]
      lawful: [李先生30岁，年交保费一万元]

  - id: cannot-fail
    title: 宣称机构不会倒闭
    severity: high
    citations:
      - insurance-sales-conduct-2023 17(3)
      - bank-insurance-consumer-protection-2022 23
      - advertising-law-2021 4
    explanation: 金融机构可以依法破产，股东背景也不是对产品的担保。
    suggestion: 删去该说法，可如实引用偿付能力等公开数据。
    patterns:
      - 公司|险企|银行|保司|平台|我们 ~3 不会|不能|不允许|不可能|永不|不准|不许|永远不|绝不会|不得|不可以 倒闭|破产|倒|跑路|垮
      - 央企|国企|国资|国有|大行|银行 ~1 背书|担保|兜底|信用背书
      - 央企|国企|国资|国有 ~1 背景|控股|出品 ~~5 绝对|不会亏|放心买|零风险|不可能|不会出
    examples:
      violating: [保险公司是不允许倒闭的]
      lawful: [保险公司也可能依法破产]
