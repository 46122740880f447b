category: unsourced-claim
citations:
  - advertising-law-2021 11
  - financial-product-online-marketing-2026 10(2)
  - insurance-sales-conduct-2023 17(3)
rules:
  - id: statistic-without-source
    title: 统计数据未注明出处
    severity: medium
    explanation: 广告引用统计或调查数据，须真实准确并注明出处。
    suggestion: 注明数据的来源、统计期间和口径，或者删去。
    unlessAnywhere: &sourced [$source]
    patterns:
      - 据统计|据调查|数据显示|调查显示|研究表明|研究显示|统计显示|数据表明|调查发现|研究发现|权威数据|大数据 ~~24 $percent|($n 成|倍)
      - $percent|($n 成) 以上? 的? 人|家庭|客户|用户|中国人|国人|老人|年轻人|宝妈|父母|家长|投资者|女性|男性|白领|中产|成年人|有钱人|富人|患者|基民|持有人 !民币|身|寿|工|账户
      - 每 $n 个|位|名|人|户|辆|家 ~4 就有|有|便有 $n
      - 每 $n? 秒|分钟|秒钟 ~2 就有|有 $n 个|人|位|名
      - 患癌|得癌|患病|重疾|大病|癌症|猝死 ~4 概率|几率|发病率|发生率 ~4 $percent
      - $n 个|位|户|名|家 ~8 里|中|当中|里面|里头 ~1 有|就有? $n 个|位|户|名|家|人 !月|工作日|小时|是我
      - $percent|($n 成) 以上|多? 的? ~3 客户|用户|人|家庭|持有人|车主|妈妈|读者|粉丝|买家 ~4 都|选择|选了|会|已|回购|追加|复购|续|后悔|没有|不知道|推荐
      - 平均|人均 ~2 治疗费|医疗费|花费|费用|治疗|收益|赚|理赔|多赚|省 ~4 $amount
      - 十有八九 & 客户|家庭|买|选
      - $n 个|位|户|名|件|笔 ~8 里|中|当中 ， ~1 $n 个|位|户|名|件|笔 !月|工作日|小时
      - 十|10|一百|100 个|位|名 ~5 ，? 八|九|七|8|9|九十|九十九 个|位|名 ~2 买|购|选|持有|推荐|回购|配
    examples:
      violating: [九成的家庭都买错了保险, 人一生患重疾的概率高达72%]
      lawful: [据青禾人寿2025年理赔年报，62%的客户通过手机报案]

  - id: service-figure-without-source
    title: 经营数据未注明出处
    severity: medium
    citations:
      - advertising-law-2021 11
      - consumer-protection-regulation-2024 9
      - financial-product-online-marketing-2026 10(2)
    explanation: 获赔率、满意度、客户数量等数据须可以核实，并注明出处和期间。
    suggestion: 注明数据的来源和统计期间，或者删去。
    unlessAnywhere: *sourced
    patterns:
      - 获赔率|理赔率|赔付率|满意度|满意率|好评率|复购率|续保率|推荐率|成功率|胜率|回购率|结案率|回头率|盈利概率|正收益概率|市场占有率|市占率|盈利比例|盈利占比|赚钱比例|通过率 ~4 $percent
      - $n 万|亿|千万|百万 +|多|余? 个|位|名? 用户|客户|家庭|人|投资者|妈妈|宝妈|家长|车主|父母 ~4 选择|信赖|之选|都在|已投保|已购买|已经|抢|认可|好评|推荐|投保|购买|见证|在用|加入|上车|首选|买
      - 销量|热销|热卖|已售|狂销|卖出|售出|累计销售|爆卖|狂卖 ~4 $n 万|亿
      - $n 万|亿|千万|百万 +|多|余? 人|家庭|用户|客户 的? 共同|一致|放心|安心? 选择|信赖
      - 每 $n? 秒|分钟|秒钟|天 ~3 卖出|售出|成交|就有 ~2 $n 份|单|张|人
      - 平均 ~4 理赔|结案|到账|赔付 ~4 $n 秒|分钟|小时|天
      - 已有|已经有|超过|累计|超 $n 万|亿|千万|百万 +|多|余? 名|位|个? ~3 参保|投保|购买|选择|加入|办理|在用|开通
    examples:
      violating: [客户满意度高达99%, 三千万家庭的共同选择]
      lawful: [获赔率98.7%（数据来源：公司2025年理赔年报）]

  - id: ranking-without-source
    title: 排名未注明出处
    severity: medium
    citations:
      - advertising-law-2021 11
      - insurance-sales-conduct-2023 17(4)
      - fund-promotion-materials-2020 15(1)
    explanation: 排名和评级须写明发布机构、期间和口径。
    suggestion: 补充发布机构和日期，或者删去。
    unlessAnywhere: *sourced
    patterns:
      - 排名|位居|稳居|位列|跻身|排行|名列|高居|排在 ~6 前 $n|列|茅
      - 同类|行业|全国|业内|全球|全市场 前 $n
      - 十大|十佳|百强 ~4 品牌|公司|产品|基金|平台
      - 五星 评级|基金
      - top $n
      - 位列|位居|跻身|稳居|名列 ~4 $n 强|甲
    examples:
      violating: [业绩稳居同类前十]
      lawful: [同类排名前10%（数据来源：青禾评价中心，2025年12月）]

  - id: award-without-source
    title: 奖项未注明颁发机构和时间
    severity: medium
    citations:
      - advertising-law-2021 11
      - consumer-protection-regulation-2024 9
      - fund-promotion-materials-2020 9
    explanation: 所获奖项须可以核实，写明颁发机构和时间。
    suggestion: 补充奖项全称、颁发机构和年份，或者删去。
    unlessAnywhere: *sourced
    unless: [颁发|主办|授予|评选|评出|颁布]
    alongside:
      - $business
    patterns:
      - 荣获|斩获|屡获|荣膺|获评|蝉联|包揽|摘得|夺得|连获|勇夺|横扫|被评为|拿下|捧回|捧得|抱回|拿了|拿遍|赢得|摘下|收获|揽获|获得 ~14 奖|称号|殊荣 !金|励|品|学
      - 蝉联|荣获|斩获|荣膺 ~10 冠军|品牌
      - 获奖无数|拿奖拿到手软
    examples:
      violating: [本公司屡获国际大奖]
      lawful: [荣获青禾日报2025年颁发的服务创新奖]
