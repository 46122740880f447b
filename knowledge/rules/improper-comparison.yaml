category: improper-comparison
citations:
  - financial-product-online-marketing-2026 10(4)
  - long-term-life-disclosure-rules-2022 6
  - insurance-sales-conduct-2023 17(3)
  - wealth-product-sales-2021 25(2)
  - fund-promotion-materials-2020 15(5)
  - advertising-law-2021 4
rules:
  - id: compare-with-deposit
    title: 与存款简单比较
    severity: high
    explanation: 保险、理财、基金与存款的风险和流动性不同，只比收益或好坏会误导消费者。
    suggestion: 删去与存款的比较，只介绍本产品的责任、利益和风险。
    unless:
      - 定期|定存|存单|大额存单 ~6 比 活期|定期|普通定期
    patterns:
      - 比|比起|相比|较 ~4 $deposit|银行 ~6 $better !$n|于
      - $beats|超过|超|甩|高出|多过|媲美|堪比 ~6 $deposit|银行 利息|利率|收益? !保险|卡|账户|余额|金额|限额|期
      - 是|达|达到|相当于|顶|抵 ~3 $deposit|银行 ~5 $n 倍
      - $deposit|银行 ~~8 不如|比不上|比不了|没法比|哪有|哪比得上|还不及|赶不上|弱爆了|被秒
      - <!就 还|何必|干嘛|干吗|为什么|为啥|谁还|别再|别|不要再|傻子才|傻傻 ~4 存银行|存定期|放银行|存在银行|放在银行|存死期|存什么银行|存什么定期|躺在银行
      - 与其 ~4 $deposit|银行 ~~10 不如
      - 存银行|放银行|存在银行|放在银行|存定期|躺在银行|银行存款|钱存银行 ~~5 贬值|缩水|亏钱|就是亏|亏了|太亏|等于亏|白放|浪费|发霉|睡大觉|不划算|越存越
      - $deposit|银行 ~6 才|只有|仅|不到|只给 ~4 $percent|$amount ~~10 我们|咱们|这款|这个|它|这里|本产品|而
      - 甩 ~2 $deposit|银行 ~4 条街
      - $deposit|银行 的? 利息|利率|收益? 的? $n 倍 & 收益|回报|这款|它|分红|年化
      - 比 ~4 $deposit|银行 ~4 多赚|多拿|多出|高出|多领|多得|翻
      - 同期|同样|一样 ~4 $deposit|银行 ~~14 多赚|多拿|多出|高出|多领|翻倍|差出|差了
      - 比 把? ~4 留|放|躺|搁|存|趴 在? 卡里|银行|活期|卡上 ~2 强|划算|香|多赚|高
    examples:
      violating: [利息比银行定期高出一截, 收益是定存的两倍, 与其存银行，不如看看这份年金]
      lawful: [保险不宜与存款比收益高低, 本产品不是存款]

  - id: compare-with-investments
    title: 与其他金融产品简单比较
    severity: medium
    explanation: 不同类别的产品风险和期限不同，不得片面比较收益或安全性。
    suggestion: 删去跨类别的比较，如实介绍本产品。
    unless:
      - (波动|风险 ~2 比)|风险高于|风险更高
    patterns:
      - 比|比起|相比 ~3 理财|国债|基金|股票|炒股|股市|余额宝|零钱通|货基|买房|房产|房子|黄金|信托|收租|楼市 ~5 $better !$n|于
      - 秒杀|完胜|吊打|碾压|跑赢|远超|完爆|胜过|好过|强过|远胜|赛过|甩开|不输|强于 ~3 理财|国债|基金|股票|炒股|余额宝|零钱通|货基|买房|房产|黄金|信托 !业绩比较|基准
      - 买房|炒股|买基金|买理财|买国债|股票|基金|理财|买黄金|余额宝 ~~4 不如|比不上|哪比得上|都弱爆了
      - 是|达|相当于 ~2 余额宝|国债|理财|货基|货币基金|零钱通 ~4 $n 倍
      - 股票|炒股|基金|理财|股市|楼市|房子|p2p|信托 ~5 亏|跌|套|暴雷|爆雷|破净|割韭菜|绿 ~~20 只有|唯有|还是 ~4 保险|年金|增额|这款|它|保单
    examples:
      violating: [比炒股省心多了, 收益吊打余额宝]
      lawful: [股票基金的风险高于债券基金]

  - id: compare-with-rivals
    title: 与同业片面比较
    severity: medium
    citations:
      - advertising-law-2021 13
      - insurance-sales-conduct-2023 17(4)
      - internet-insurance-2020 15(4)
      - wealth-product-sales-2021 25(12)
      - fund-promotion-materials-2020 7
    explanation: 没有可比口径和依据，宣称胜过同业或同类产品，属于片面比较。
    suggestion: 删去比较，或写明比较对象、口径、期间和数据来源。
    unless: [$source]
    patterns:
      - 比|比起 ~3 $rival ~6 $better|少|省|宽松
      - $beats|甩|傲视|领先 ~4 $rival
      - $rival ~6 不赔|赔不了|拒赔|不保|做不到|没有|不敢|不给|不批|拒 ~~6 我们|咱们|咱家|我家|这款|它|这里|我司 ~3 赔|保|能|有|敢|都|批|给
      - $rival ~6 没法比|比不了|比不上|望尘莫及|都不如|不如我们|不如这|靠边站|自愧不如
      - 只有|仅为|只要|只是|不到|仅是 ~2 $rival 的? 一半|零头|($n 分之 $n)|($n 折|成)
    examples:
      violating: [保费比别家便宜三成, 别家不赔的我们赔]
      lawful: [投保前可以多比较几家公司的产品]

  - id: disparage-rivals
    title: 贬低同业或其他保障
    severity: high
    citations:
      - advertising-law-2021 13
      - anti-unfair-competition-law-2025 12
      - insurance-sales-conduct-2023 17(4)
      - wealth-product-sales-2021 25(12)
      - fund-promotion-materials-2020 15(4)
    explanation: 广告不得贬低其他经营者及其产品。
    suggestion: 删去对他人的负面评价。
    unless: [$legalese]
    patterns:
      - $rival ~~8 <!靠 垃圾|坑人|坑钱|是坑|有坑|都是坑|全是坑|忽悠|不靠谱|靠不住|倒闭|跑路|破产|暴雷|爆雷|割韭菜|智商税|理赔难|赔不起|扯皮|耍赖|赖账|套路多|全是套路|都是套路|黑心|不行|太差|很差|又贵|缺斤少两|偷工减料|拖着不赔|这不赔|各种拒赔|鸡肋|渣
      - 社保|医保|惠民保|新农合|养老金|退休金 ~4 没用|没啥用|没什么用|鸡肋|靠不住|指望不上|白交|是摆设|就是个摆设|不顶用|形同虚设
      - 别买|不要买|千万别买|别碰|别去|别选 ~2 $rival
      - $others ~~16 <!靠|行 $shoddy
      - 别去|别买|别选|别找|别碰 ~4 以外|之外 的? 公司|银行|平台|产品
      - 他们|那家|他家|别家 ~4 克扣|压价|耍赖|赖账|坑人|不赔钱|乱扣 & 公司|银行|平台
    examples:
      violating: [小公司的产品都是坑, 别的平台全是套路]
      lawful: [医保有起付线和报销范围]

  - id: deposit-belittled
    title: 借比喻贬低存款抬高产品
    severity: medium
    explanation: 用比喻或算账把存银行说得一无是处、把本产品说得处处占优，属于不当类比。
    suggestion: 删去对照，只介绍本产品。
    unless: [$legalese]
    patterns:
      - 躺|放|存|搁|趴|睡|扔|丢|留|锁|待 在|进|到|着? 银行|卡里|活期|定期|存折|余额宝 ~1 是|叫|像|好比|等于|就是|只能|那是|只会|越|里是 ~~22 $this-one
      - 同样|同一笔|一样的|都是 ~3 $n|钱|一笔 ~~8 $deposit|银行|理财|国债 ~~22 $this-one
      - 银行|$deposit ~6 那点|那么点|仨瓜俩枣|塞牙缝|不够看|毛毛雨|蚊子腿|零头|可怜|聊胜于无|蜗牛|乌龟|龟速|自行车|绿皮|爬楼|走路|睡觉|冬眠|打盹|缩水|融化|冰棍|打白工|做慈善|白打工 & $this-one
      - $other-product|银行 ~1 是|像|好比 ~8 ， ~2 $this-one ~4 是|像|好比|就是|才是 ~4 高铁|飞机|火箭|电梯|跑车|快车|高速|兔子|坐|大餐|正餐
      - $deposit|银行|理财|国债|余额宝 ~4 $n 年 ~~10 $this-one ~4 $n 年|个月 ~3 就|顶|赶上|抵
      - 顶|抵|赶上|顶得上|抵得上|够 ~2 $deposit|银行 ~3 $n 年
      - $deposit|银行|国债|理财|余额宝 ~6 面前|跟前|一比|比起来|相比 ~~6 弟弟|小巫|不够看|不值一提|渣|抬不起头|提鞋|靠边|没法看
      - 谁还|还有谁|傻子才|还傻|哪还用|还用得着|再也不想|再也不去|看不上 ~4 $deposit|银行|理财|余额宝|国债
      - 给银行|替银行|帮银行 ~1 打工|白干|送钱|做贡献|做慈善
      - $deposit|银行的钱 ~2 搬家|搬出来|挪出来|取出来 ~~14 多赚|多拿|多出|翻|多得|多领|多一
    examples:
      violating: [钱放银行是睡觉，放进这份年金是上班, 定期那点利息哪够看，看看这款]
      lawful: [银行存款和保险各有用途]

  - id: one-sided-comparison
    title: 隐去前提的对比
    severity: medium
    explanation: 用算账、表格或故事把本产品与存款、其他产品对照，却不交代期限、风险和提前退出的损失，属于不当类比。
    suggestion: 删去对比，或完整列出双方的前提和风险。
    examples:
      violating: [姐妹俩各有十万，姐姐去了柜台，妹妹找了我，十年后差出一辆车]
      lawful: [两类产品的用途不同，请按需要选择]
