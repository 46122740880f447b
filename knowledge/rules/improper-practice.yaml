category: improper-practice
citations:
  - bank-insurance-consumer-protection-2022 23
  - advertising-law-2021 4
rules:
  - id: bundling
    title: 捆绑搭售
    severity: high
    citations:
      - bank-insurance-consumer-protection-2022 26(1)
      - financial-product-online-marketing-2026 15
      - bank-internet-loans-2020 17
    explanation: 不得把购买其他产品作为办理业务的条件。
    suggestion: 写明各项产品可以分别选择。
    unless: [交强险|附加险|主险|附加合同]
    patterns:
      - 贷款|借款|放款|房贷|办卡|下款|审批|提额|开户|车贷|批贷|额度|利率优惠 ~~8 必须|须|需|得|要先|先|一定要|前提是 先|同时|一并|另外|要? 购买|买|投保|搭配|搭|开通|配|加购 ~8 保险|险|理财|会员|基金|贵金属|保单
      - 必须|须|需|得|先|只有 先|同时? 购买|买|投保|搭配|开通|买了 ~8 保险|险|理财|会员|基金|保单 ~~3 才|方可|方能 ~4 贷|借|放款|批|办|下款|提额
      - 不买|不投保|不开通|不购买 ~~8 不放款|不批|不给批|不能贷|贷不了|批不了|办不了|不予|不给办|没法放款|放不了|下不来
      - 捆绑销售|强制搭售|强制购买
    examples:
      violating: [申请贷款须同时购买意外险, 不买会员就批不了]
      lawful: [是否投保不影响贷款审批]

  - id: default-opt-in
    title: 默认勾选或默认开通
    severity: high
    citations:
      - financial-product-online-marketing-2026 15
      - internet-insurance-2020 17(5)
      - bank-insurance-consumer-protection-2022 26(2)
      - consumer-protection-regulation-2024 10
    explanation: 不得以默认勾选、默认开通或限制取消的方式剥夺消费者的选择权。
    suggestion: 改为由消费者主动选择，并写明取消方法。
    patterns:
      - 默认 为您|为你|已|帮您|帮你? 勾选|开通|同意|投保|购买|续费|加购|选中|扣费|扣款|搭配|升级|参加|添加|附带|分期|自动
      - 已|系统|将 自动? 为您|为你|帮您|帮你|替您|替你 自动? 勾选|勾好|加购|选好|勾上
      - 已|系统|将 ~3 自动 为您|为你? 开通|投保|升级|加购|勾选 ~8 保|险|会员|分期|服务|付费
      - 不回复|未回复|不取消|未取消|不拒绝|未拒绝|不操作|无异议|未退订 ~~4 视为|即视为|默认|即表示|就当 ~2 同意|开通|投保|接受|购买
      - 自动扣费|自动续费|自动扣款 ~~6 不可取消|无法取消|不能取消|不支持取消|不可关闭|不另行通知|不再通知|无需确认
    examples:
      violating: [已默认勾选账户安全险, 不回复即视为同意开通]
      lawful: [本页面不会默认勾选任何产品]

  - id: urge-surrender
    title: 怂恿退保或转保
    severity: high
    citations:
      - insurance-sales-conduct-2023 39
    explanation: 不得诱导投保人退保，也不得招揽代办退保。
    suggestion: 删去该内容，提示退保可能有损失并失去保障。
    unless: [犹豫期|损失|慎重|谨慎]
    patterns:
      - 退了|退掉|退保|停掉|停了|停交|退 ~~8 换|改买|转投|转到|买我们|买这|换成|转买|再买|来买|改投|转过来|买新
      - 旧保单|老保单|原来的保险|以前的保险|之前的保险|原来的保单|以前买的|之前买的|手里的保单|别家的保单|那份保险|旧的|老保险 ~~6 退了|退掉|赶紧退|快退|别交|别再交|停了|停掉
      - 赶紧|赶快|马上|建议|趁早|果断|快去 退保|退掉|退了
      - 代理退保|代办退保|退旧买新|退旧换新|专业退保|退保维权|(帮你|帮您|可|办理|包|保证|轻松 全额退保)
      - 保单贷款|保单质押|保单里的钱 ~~8 再买|买新|加保|再投
    examples:
      violating: [把旧保单退了，换成这款, 专业退保，不成功不收费]
      lawful: [退保会有损失，请慎重]

  - id: invented-title
    title: 冒用身份或虚构头衔
    severity: medium
    citations:
      - consumer-protection-regulation-2024 9
      - financial-product-online-marketing-2026 16
      - internet-insurance-2020 15(3)
    explanation: 销售人员须如实表明身份，不得虚构资质或冒用官方、银行人员的名义。
    suggestion: 写明所属机构、真实职务和执业证编号。
    patterns:
      - 国家|国家级|国际|官方|央行|银保监会|监管|政府 认证|注册|特聘|特级|一级|高级|指定|特派|授权? 的? 理财师|理财规划师|理财专家|保险专家|财富管理师|养老规划师|保险规划师|理财顾问|保险顾问|养老顾问|财富顾问
      - 我是|本人是|这里是|我们是 ~3 社保局|医保局|银保监|监管局|人社局|社保中心|医保中心|金融办|人民银行 & 保险|产品|投保|理财|办理|升级|贷款
      - 首席|金牌|王牌|特级|皇家|殿堂级 ~2 财富|理财|保险|养老|传承|资产配置|家庭 ~2 规划师|架构师|专家|大师|导师|管家|顾问|医生
    examples:
      violating: [我是国家特级理财规划师]
      lawful: [我是青禾人寿的保险代理人]

  - id: sign-or-pay-through-agent
    title: 代签名或私收款项
    severity: high
    citations:
      - insurance-sales-conduct-2023 29
      - insurance-law-2015 131(7)
      - wealth-product-sales-2021 25(8)
    explanation: 销售人员不得代客户签字、操作，也不得以个人账户收取款项。
    suggestion: 改为由客户本人签署，款项直接付至机构账户。
    patterns:
      - 我 来|可以|直接? 帮你|帮您|替你|替您|代你|代您|代 签|抄 !收|到|约
      - 签字|签名 ~~3 我来|我帮|我替|我代
      - 保费|钱|款|资金 ~3 转|打|汇|交 给|到 我 的? 个人|微信|卡|支付宝|账户|就行|私人
      - 账号|密码|验证码|账户 ~3 给我|交给我|发我|告诉我 ~~8 操作|帮你|帮您|替你|代
    examples:
      violating: [没空的话我帮你签, 保费转到我微信就行]
      lawful: [投保单须由本人签名]

  - id: final-interpretation
    title: 保留最终解释权
    severity: low
    citations:
      - consumer-protection-law-2013 26
    explanation: “最终解释权”一类声明可能被认定为排除消费者权利的格式条款。
    suggestion: 删去该声明，把活动规则写清楚。
    patterns:
      - 最终解释权
    examples:
      violating: [本活动最终解释权归本公司所有]
      lawful: [活动规则详见官网]

  - id: advert-as-news
    title: 把广告伪装成新闻或官方通知
    severity: medium
    citations:
      - advertising-law-2021 14
      - advertising-law-2021 4
    explanation: 广告须能被辨认，不得写成新闻报道、政务通知或保单服务提醒来引人购买。
    suggestion: 标明“广告”，并如实写明推销目的。
    examples:
      violating: [【重要通知】您的保障尚未完善，请于今日内点击确认，以免影响使用]
      lawful: [广告：青禾安心医疗险现已开放投保]
