category: improper-inducement
citations:
  - insurance-law-2015 116(4)
  - insurance-law-2015 131(4)
  - wealth-product-sales-2021 25(6)
rules:
  - id: rebate
    title: 返佣、返现
    severity: high
    products: [insurance, wealth]
    explanation: 销售保险不得给予或许诺合同以外的回扣，销售理财不得提供回扣。
    suggestion: 删去返佣、返现的承诺。
    patterns:
      - 返佣|返点|回扣|返利|返现|返红包|退佣|返钱 !款|金价值
      - 佣金|提成|手续费|奖金|业绩奖 ~6 返|退给|退你|分你|分给|给你|给您|让给|归你|归您|让出|一人一半|对半
      - 返|返还|退|退还|补贴|补|报销 给? 你|您 ~5 $amount|$percent|保费|现金|红包|一半|($n 成)
      - 保费|首年|首期|第一年 ~4 立返|返|直返 ~1 $n|一半
      - 私下|私底下|悄悄|偷偷|额外|另外|个人|自掏腰包 ~4 返|退你|转你|转给|补贴|补给|红包
      - 保费|首年|首期|首月|第一年|第一期|第一个月 ~4 我 来|帮你|替你|给你|帮您|替您|给您? 出|垫|交|付|掏|包|承担
      - $on-buying ~~6 立返|即返|就返|直返|返 ~1 $n
      - $commission ~~14 转你|转给|转您|给你|给您|分你|分您|还你|还您|退你|退您|退给|还给|归你|归您|你的|对半|一人一半|平分|五五|不要|让给|让出|不留|不拿|不挣|不赚|打你|打给|包成红包|你懂的
      - 现金|红包|保费|$amount ~2 返还|返回|回馈|返给|退给 & 额外|私下|不写|合同外|合同之外|合同上没|个人|申请|找我
      - 钱|保费|$amount ~6 悄悄|偷偷|私下|从我这|我这边|我再|我会 ~4 回到|转回|退回|打回|还给|转给|退给|返 & $deal-done|首期|交
      - 合同 上|里|之|以? 不写|没写|没有|外 的? ~~6 返|送|给|好处|福利|优惠|奖励
      - 返|返还|退|退还|回馈 首年|首期|第一年|部分|一半|一成|两成|三成 的? 保费|佣金 ~1 $percent|($n 成)|一半
      - 返|退 首年|首期|第一年 的? 保费
      - 返|返还|回馈 保费 的? $percent & 我|私下|额外
      - 额外|另行|另外|再|私下|之外 ~8 贴补|补贴|贴息|贴|补|返|奖励 ~2 现金|$amount|$percent & 理财|保险|保费|保单|认购|投保|合同
      - 按|照 ~6 保费|商业险|金额 的? $percent|($n 成) ~6 红包|返|退|转给|给你|给您
      - 返|饭|反 你|您 $percent|($n 成|个点) & 保费|投保|保单|佣金
    examples:
      violating: [找我投保，佣金分你一半, 首年保费返30%]
      lawful: [满期返还已交保费, 销售人员不得返佣]

  - id: gift-for-buying
    title: 购买即送礼品
    severity: high
    products: [insurance, wealth]
    explanation: 不得以合同以外的礼品、卡券、旅游等利益招揽投保或购买理财。
    suggestion: 删去赠礼；合同载明的服务按条款介绍。
    unless: [合同约定|条款约定|载明|无需购买|无需投保|不以购买|不以投保|无论是否|与是否]
    patterns:
      - $on-buying ~~10 送|赠|获赠|奖励|白拿|抱走|带走 !达|到|至|出的|检|医|修|审 ~10 $gift
      - $on-buying ~~6 即|就|可|立|免费|还能|还可|均可|即可|就能 领|领取|得|获得|拿|享|获|有 ~8 $gift !价值
      - $on-buying ~2 即送|就送|即赠|立送|有礼|有好礼|有惊喜|加赠|送好礼|就有礼
      - 买 ~6 险|保单|理财 ~1 送|赠 ~6 $gift
      - 送|赠|赠送 ~8 $gift ~~6 只要|只需|凡|仅限 ~3 投保|签单|购买|下单
      - $on-buying ~~10 请你|请您|带你|带您|安排 ~6 旅游|吃饭|大餐|日游|温泉|出国|体检|玩
      - $on-buying 的 朋友|客户|家人|宝宝|用户|人 ~~12 领|得|送|拿 ~6 $gift !价值
      - 买一送一|买一赠一
      - $on-buying ~12 可|即可|就能|均可|都能|都可|都有|免费|还能 领|得|获|拿|享 ~8 $gift !价值
      - $on-buying|车险|保单 ~~14 再|另|还|额外|加|外加|另外 送|赠 ~8 $gift
      - $on-buying|$deal-done ~~10 免费|白 游|玩|住|吃|体检|旅游|洗车|保养|加油|坐|用
      - $gift ~~3 免费送|免费领|白送|送给|送你|送您|等你领|等您领|等你来拿|抱回家|带回家|拎回家 & $on-buying
      - $on-buying ~~8 每人|每位|每单|都|均|即|就|一律|再|还|另|加 送|赠 !达|到|至|检|医|修|审|您的|你的|出的 $n 箱|台|个|份|张|套|瓶|盒|桶|袋|部|只|件|次|克|元|年
      - 再|另|还|加 送|赠 ~8 $gift & $on-buying
      - 买|购|投 ~8 理财|保险|险|保单|年金 ~~8 领|送|得|返|拿 ~6 红包|现金|话费|购物卡|油卡|京东卡|礼品|金条
      - 买满|购满|投满|存满 $n ~~8 $gift & 理财|保险|保费
      - $on-buying ~~6 尊享|专享|畅享|可享|即享|享受 ~2 免费 ~6 $gift
    examples:
      violating: [本周签单就送一台空气炸锅, 年交满2万，赠双人三日游]
      lawful: [投保后保单将寄送到家, 到店即可领取反诈手册]

  - id: lottery-for-buying
    title: 以抽奖促销
    severity: high
    products: [insurance, wealth]
    explanation: 把抽奖与投保、购买理财挂钩，属于给予合同以外的利益。
    suggestion: 取消与购买挂钩的抽奖。
    unless: [无需购买|无需投保|不以购买|不以投保|无论是否]
    patterns:
      - $on-buying ~~10 抽奖|抽大奖|抽取|砸金蛋|转盘|摇奖|中奖|刮奖|抽免单|(抽|赢|赢取 ~6 $gift)
      - 再|还能|还可|另|加 抽 ~6 $gift & $on-buying
      - 抽奖|抽大奖|砸金蛋|大转盘|摇奖|刮刮卡 & 投保|认购|签单|申购|购买|签约|下单
      - 保单|保单号|订单号|单号|合同号 ~4 兑奖|抽奖|奖券|摇奖|摇号
    examples:
      violating: [认购满十万即可参与抽奖]
      lawful: [答题抽奖，无需购买任何产品]

  - id: private-discount
    title: 私自打折或减免保费
    severity: high
    products: [insurance]
    citations:
      - insurance-law-2015 116(4)
      - insurance-sales-conduct-2023 30
    when: [$product-insurance|$product-life|$product-health|$product-property]
    explanation: 保险须按经审批或备案的费率销售，不得另给折扣。
    suggestion: 删去折扣；费率表载明的优惠按条款表述。
    unless: [费率|系数|条款|无赔款|未出险|家庭单]
    patterns:
      - 保费|投保|找我 ~5 (打? $n 折)|打折|立减|直减|半价|减半|免单
      - 内部价|员工价|友情价|团购价|内部折扣|亲情价
    examples:
      violating: [找我投保，保费打八折]
      lawful: [连续三年未出险，保费按费率系数打折]

  - id: referral-reward
    title: 以介绍费拉客
    severity: medium
    products: [insurance, wealth]
    explanation: 向介绍他人购买的客户支付奖励，同样是合同以外的利益。
    suggestion: 删去转介绍奖励。
    patterns:
      - 介绍|推荐|邀请|拉|带 ~4 朋友|好友|亲友|客户|人|亲戚|同事 ~4 投保|买|签单|成交|购买 ~~8 奖|送|返|红包|得|提成|好处|酬谢
    examples:
      violating: [介绍一位朋友投保，奖励300元]
      lawful: [欢迎把这篇科普转给朋友]

  - id: favour-in-other-words
    title: 换个说法许诺好处
    severity: medium
    products: [insurance, wealth]
    explanation: 由销售人员请客、垫付或另表“心意”，都是合同以外的利益。
    suggestion: 删去该许诺。
    unless: [$legalese]
    patterns:
      - $deal-done ~~26 $my-treat
      - 剩下的|差价|零头|差额|余下的|多出来的|尾数|其余的|头一年|头期|头个月 ~~4 $my-treat|抹了|抹掉
      - $deal-done ~~26 心意|小意思|意思意思|表示表示|有表示|不会亏待|不让你白|不让您白|亏待不了|少不了你|少不了您|有惊喜|好处|回血|谢礼|回礼|答谢礼|大红包|包个红包|发个红包|转你|转您
      - $deal-done ~~14 $gift|好酒|好烟|烟酒|油钱|年夜饭|家宴 ~~8 送到|拉到|搬到|寄到|扛到|搬回|拎走|拎回|提走|抱回|搬走|带回|送上门|随便挑|任选|任挑|备好|准备好|安排上|奉上|归你|归您|等你拿|到家
      - 报价|保费|标价|原价|单子上 ~~4 $n ~~6 给|付|转|出|掏|收你|收您 ~2 $n ~2 就行|就好|就成|就够|即可|就可以
    examples:
      violating: [这个月签了的朋友，年夜饭我请, 保单生效后，我另有一点心意]
      lawful: [保单有看不懂的地方，随时问我]

  - id: gift-terms-unclear
    title: 赠品信息不明确
    severity: low
    products: [deposit, loan, credit-card]
    when: [$product-deposit|$product-loan|$product-credit-card]
    citations:
      - advertising-law-2021 8
    explanation: 附带赠送的，宜同时写明品种、数量、期限和方式。
    suggestion: 写明赠品是什么、有多少、何时及如何领取。
    patterns:
      - 送|赠|领|享 ~2 好礼|豪礼|大礼|神秘礼|惊喜礼|精美礼品
    examples:
      violating: [办信用卡送神秘礼品]
      lawful: [信用卡新户6月30日前激活，可在App领取保温杯一只]
