# The articles that rules cite, as `regulation article(item)`. Each summary is our own wording, not the law's.
# `products` and `channels` say what the article governs; without them it governs all.

advertising-law-2021 3:
  summary: 广告应真实、合法，表现形式应当健康。
advertising-law-2021 4:
  summary: 广告不得用虚假或让人误解的内容欺骗、误导消费者。
advertising-law-2021 8:
  summary: 广告中的价格、允诺和服务内容应表述准确清楚，附带赠送的应写明品种、数量、期限和方式。
advertising-law-2021 9(1):
  summary: 广告不得直接或变相使用国旗、国歌、国徽及军旗、军歌、军徽。
advertising-law-2021 9(2):
  summary: 广告不得直接或变相借用国家机关及其工作人员的名义、形象。
advertising-law-2021 9(3):
  summary: 广告不得使用“国家级”“最高级”“最佳”一类用语。
advertising-law-2021 9(7):
  summary: 广告不得妨碍公共秩序或违背社会良好风尚。
advertising-law-2021 9(8):
  summary: 广告不得带有赌博、迷信、恐怖、暴力等内容。
advertising-law-2021 9(9):
  summary: 广告不得带有民族、种族、宗教或性别歧视的内容。
advertising-law-2021 11:
  summary: 广告引用数据、统计或调查结果，须真实准确并注明出处，有适用范围和期限的一并写明。
advertising-law-2021 13:
  summary: 广告不得贬低其他经营者的商品或服务。
advertising-law-2021 14:
  summary: 广告应能被消费者辨认出来，不得借新闻报道的形式发布。
advertising-law-2021 25:
  summary: 有投资回报预期的广告，应合理提示可能的风险及由谁承担。
advertising-law-2021 25(1):
  summary: 有投资回报预期的广告不得对未来收益作保证，不得明示或暗示保本、无风险、保收益，国家另有规定的除外。
advertising-law-2021 25(2):
  summary: 有投资回报预期的广告不得借学术机构、行业协会、专业人士或受益者作推荐、证明。
advertising-law-2021 28(2):
  summary: 价格、销售状况、所获荣誉或允诺与实际不符且实质影响购买的，属于虚假广告。
advertising-law-2021 28(3):
  summary: 用虚构或无法验证的统计、调查结果作证明的，属于虚假广告。
advertising-law-2021 38:
  summary: 代言人须依据事实，不得推荐自己未用过的商品或服务；不满十周岁者不得代言。
advertising-law-2021 43:
  summary: 以电子信息发送广告，须写明发送者身份和联系方式，并提供拒收的方法。
  channels: [sms]

internet-advertising-2023 9:
  summary: 互联网广告应能被辨认；借知识介绍、体验分享、消费测评推销并附购买方式的，须显著标明“广告”。
  channels: [online]

financial-product-online-marketing-2026 6:
  summary: 不得为非法金融活动做网络营销，私募类产品不得面向不特定对象网络营销。
  channels: [online]
financial-product-online-marketing-2026 8:
  summary: 网络营销的关键信息须与合同一致并醒目展示，不得重大遗漏或误导，并应倡导理性投资和健康消费。
  channels: [online]
financial-product-online-marketing-2026 10(1):
  summary: 网络营销不得使用虚假或让人误解的内容。
  channels: [online]
financial-product-online-marketing-2026 10(2):
  summary: 网络营销不得引用不真实、不准确或未经核实的数据资料。
  channels: [online]
financial-product-online-marketing-2026 10(3):
  summary: 网络营销不得明示或暗示资管产品保本、承诺收益或限定损失，不得预测业绩，或用模拟业绩、个别客户和时段的表现误导投资者。
  products: [wealth, fund]
  channels: [online]
financial-product-online-marketing-2026 10(4):
  summary: 网络营销不得夸大保险责任或收益，不得把保险收益同存款、资管产品等简单类比。
  products: [insurance]
  channels: [online]
financial-product-online-marketing-2026 10(5):
  summary: 网络营销不得借审核或备案程序，让人误以为监管部门或自律组织为产品提供保证。
  channels: [online]
financial-product-online-marketing-2026 10(6):
  summary: 涉及分期付款的网络营销，不得片面宣传首期优惠来诱导消费。
  channels: [online]
financial-product-online-marketing-2026 10(7):
  summary: 网络营销不得使用“低风险”“低门槛”“秒到账”“高收益”“低利率”“无成本”等诱导性用语。
  channels: [online]
financial-product-online-marketing-2026 15:
  summary: 组合销售须显著提醒，不得违法搭售，不得把组合选项设为默认同意。
  channels: [online]
financial-product-online-marketing-2026 16:
  summary: 通过公众号、直播、短视频营销的，须是有资格并获授权的金融机构从业人员，且使用机构的平台或账号。
  channels: [online]

insurance-sales-conduct-2023 17(1):
  summary: 保险宣传不得超出机构获准的业务范围和经营区域。
  products: [insurance]
insurance-sales-conduct-2023 17(2):
  summary: 保险宣传须明确表示所宣传的是保险产品。
  products: [insurance]
insurance-sales-conduct-2023 17(3):
  summary: 保险宣传不得引用不实数据、隐瞒限制条件或虚假夸大，不得偷换概念、不当类比、隐去假设。
  products: [insurance]
insurance-sales-conduct-2023 17(4):
  summary: 保险宣传不得诋毁竞争对手，不得借不当评比、排序作宣传。
  products: [insurance]
insurance-sales-conduct-2023 17(5):
  summary: 保险宣传不得利用审核、备案程序，不得声称监管机构为产品提供保证。
  products: [insurance]
insurance-sales-conduct-2023 19:
  summary: 停售或调价须由保险公司公告；公告之前，销售人员不得宣称产品即将停售或调价。
  products: [insurance]
insurance-sales-conduct-2023 22:
  summary: 销售人身保险新型产品，须提示保单利益不确定及相关风险。
  products: [insurance]
insurance-sales-conduct-2023 25:
  summary: 投保前须向投保人提供条款，并明确提示合同的性质、主要内容、退保扣费和不如实告知的后果。
  products: [insurance]
insurance-sales-conduct-2023 26:
  summary: 订立合同时，须醒目提示并解释免除或减轻保险人责任的条款。
  products: [insurance]
insurance-sales-conduct-2023 28:
  summary: 投保人的需求明显不符或交费能力明显不足时，应建议其终止投保。
  products: [insurance]
insurance-sales-conduct-2023 29:
  summary: 投保文书须由投保人或其书面委托的人确认，销售人员不得代为确认。
  products: [insurance]
insurance-sales-conduct-2023 30:
  summary: 须严格按经审批或备案的条款和费率销售保险。
  products: [insurance]
insurance-sales-conduct-2023 39:
  summary: 不得违规推介、代办退保或诱导投保人退保。
  products: [insurance]

internet-insurance-2020 14(2):
  summary: 互联网保险的销售或详情页面须提供条款，并突出提示免责条款、犹豫期、等待期和退保损失等。
  products: [insurance]
  channels: [online]
internet-insurance-2020 14(4):
  summary: 互联网保险的销售或详情页面须写明如实告知义务及违反的后果。
  products: [insurance]
  channels: [online]
internet-insurance-2020 15(3):
  summary: 从业人员发布的互联网保险宣传须由机构统一制作，并显著标明机构全称、本人姓名和执业证编号。
  products: [insurance]
  channels: [online]
internet-insurance-2020 15(4):
  summary: 互联网保险宣传须合乎公序良俗，不得误导、夸大、片面比价或简单排名，不得与非保险产品混淆，不得违规承诺收益或承担损失。
  products: [insurance]
  channels: [online]
internet-insurance-2020 15(5):
  summary: 互联网保险宣传须与条款一致，不得误导性解读监管政策，不得借用监管机构及其人员的名义。
  products: [insurance]
  channels: [online]
internet-insurance-2020 15(6):
  summary: 互联网保险宣传页面须标明是保险产品，并写出产品全称和承保公司全称。
  products: [insurance]
  channels: [online]
internet-insurance-2020 17(4):
  summary: 互联网保险销售须提示如实告知，不得诱导消费者隐瞒健康状况等实情。
  products: [insurance]
  channels: [online]
internet-insurance-2020 17(5):
  summary: 互联网保险销售不得用默认勾选、限制取消自动扣费等方式剥夺消费者的选择权。
  products: [insurance]
  channels: [online]

insurance-law-2015 116(1):
  summary: 保险公司及其人员不得欺骗投保人、被保险人或受益人。
  products: [insurance]
insurance-law-2015 116(2):
  summary: 保险公司及其人员不得向投保人隐瞒与合同有关的重要情况。
  products: [insurance]
insurance-law-2015 116(3):
  summary: 保险公司及其人员不得阻碍或诱导投保人不如实告知。
  products: [insurance]
insurance-law-2015 116(4):
  summary: 保险公司及其人员不得给予或许诺合同以外的保费回扣或其他利益。
  products: [insurance]
insurance-law-2015 131(3):
  summary: 保险代理人、经纪人不得阻碍或诱导投保人不如实告知。
  products: [insurance]
insurance-law-2015 131(4):
  summary: 保险代理人、经纪人不得给予或许诺合同以外的利益。
  products: [insurance]
insurance-law-2015 131(7):
  summary: 保险代理人、经纪人不得挪用、截留或侵占保费、保险金。
  products: [insurance]

consumer-protection-regulation-2024 9:
  summary: 经营者不得虚构资质、荣誉、交易信息或经营数据作误导宣传。
consumer-protection-regulation-2024 10:
  summary: 价格和计价方法须显著、真实地标明；自动续费须事先显著提醒。

consumer-protection-law-2013 26:
  summary: 经营者不得用格式条款、声明等排除或限制消费者权利、减免自身责任。

anti-unfair-competition-law-2025 11(4):
  summary: 抽奖式有奖销售的最高奖金额不得超过五万元。
anti-unfair-competition-law-2025 12:
  summary: 经营者不得编造、传播虚假或误导信息，损害其他经营者的信誉。

bank-insurance-consumer-protection-2022 22:
  summary: 银行保险机构须显著披露产品性质、收益、费用和主要风险等关键信息，贷款类产品须明示年化利率。
  products: [insurance, deposit, wealth, loan, credit-card]
bank-insurance-consumer-protection-2022 23:
  summary: 银行保险机构不得作欺诈、隐瞒或误导的宣传，不得夸大收益和权益或掩饰风险。
  products: [insurance, deposit, wealth, loan, credit-card]
bank-insurance-consumer-protection-2022 26(1):
  summary: 银行保险机构不得强制捆绑、搭售产品或服务。
  products: [insurance, deposit, wealth, loan, credit-card]
bank-insurance-consumer-protection-2022 26(2):
  summary: 银行保险机构不得未经同意为消费者开通收费服务。
  products: [insurance, deposit, wealth, loan, credit-card]
bank-insurance-consumer-protection-2022 28(3):
  summary: 银行保险机构不得从贷款本金中预先扣除利息。
  products: [insurance, deposit, wealth, loan, credit-card]

pboc-financial-consumer-protection-2020 23(2):
  summary: 银行营销不得引用不实数据或隐瞒限制条件，夸大过往业绩或收益。
  products: [deposit, loan, credit-card]
pboc-financial-consumer-protection-2020 23(3):
  summary: 银行营销不得借审核或备案程序，让人误以为金融管理部门提供了保证。
  products: [deposit, loan, credit-card]

long-term-life-disclosure-rules-2022 6:
  summary: 销售一年期以上人身保险，不得同银行储蓄、理财、基金、国债等简单比较收益，不得误导宣传。
  products: [life]
long-term-life-disclosure-rules-2022 8(1):
  summary: 分红险的产品说明书须突出提示红利是非保证利益、分配不确定。
  products: [participating]
long-term-life-disclosure-rules-2022 8(4):
  summary: 分红险的利益演示须标明基于假设、红利不确定，且不得披露演示所用的投资回报率。
  products: [participating]
long-term-life-disclosure-rules-2022 12(1):
  summary: 万能险的产品说明书须提示结算利率超过最低保证利率的部分不确定。
  products: [universal]
long-term-life-disclosure-rules-2022 19(1):
  summary: 投连险的产品说明书须提示投资风险由投保人承担。
  products: [unit-linked]

health-insurance-2019 39(5):
  summary: 销售健康保险须明确告知是否保证续保及续保的有效时间。
  products: [health]
health-insurance-2019 40:
  summary: 销售健康保险不得夸大保障范围、隐瞒责任免除或误导投保人。
  products: [health]
health-insurance-2019 41:
  summary: 不得诱导投保人为同一人重复购买功能相同或类似的费用补偿型医疗保险。
  products: [health]

short-term-health-notice-2021 3:
  summary: 短期健康险的续保须表述为“不保证续保”，宣传不得使用“自动续保”“承诺续保”“终身限额”等易与长期险混淆的词句。
  products: [short-term-health]

bank-wealth-management-2018 26:
  summary: 银行销售理财须充分揭示风险，不得宣传保本保收益或预期收益率，登载过往业绩须醒目提示其不代表未来表现。
  products: [wealth]

wealth-product-sales-2021 25(1):
  summary: 不得误导投资者购买与其风险承受能力不匹配的理财产品。
  products: [wealth]
wealth-product-sales-2021 25(2):
  summary: 销售理财不得虚假或片面宣传、夸大过往业绩、预测业绩或宣传预期收益率。
  products: [wealth]
wealth-product-sales-2021 25(3):
  summary: 业绩比较基准须说明选择原因、测算依据或计算方法，不得单独或突出展示其数值。
  products: [wealth]
wealth-product-sales-2021 25(4):
  summary: 不得把理财产品同存款或其他产品混同。
  products: [wealth]
wealth-product-sales-2021 25(6):
  summary: 不得以抽奖、回扣、赠送实物或代金权益等方式销售理财产品。
  products: [wealth]
wealth-product-sales-2021 25(7):
  summary: 不得为机构或个人利益诱导投资者短期、频繁买卖理财产品。
  products: [wealth]
wealth-product-sales-2021 25(8):
  summary: 销售人员不得代投资者签署文件、做风险评估或购买、持有理财产品。
  products: [wealth]
wealth-product-sales-2021 25(9):
  summary: 不得为理财产品的本金或收益提供任何显性或隐性担保。
  products: [wealth]
wealth-product-sales-2021 25(12):
  summary: 不得诋毁、贬低其他理财销售机构或理财产品。
  products: [wealth]

fund-promotion-materials-2020 4:
  summary: 基金宣传所展示的业绩区间须超过六个月，并同时登载业绩比较基准的表现。
  products: [fund]
fund-promotion-materials-2020 5(2):
  summary: 基金业绩数据须真实准确并注明出处，不得引用未经核实、尚未发生或模拟的数据。
  products: [fund]
fund-promotion-materials-2020 6:
  summary: 登载基金过往业绩须显著声明其不预示未来，不得承诺未来收益，不得片面选取产品或区间。
  products: [fund]
fund-promotion-materials-2020 7:
  summary: 比较不同基金的业绩，须使用可比且公平的数据来源、方法和期间。
  products: [fund]
fund-promotion-materials-2020 9:
  summary: 引用基金评价结果，须写明评价机构和发布日期。
  products: [fund]
fund-promotion-materials-2020 10:
  summary: 宣传基金管理人的股东背景，须声明与股东之间实行业务隔离。
  products: [fund]
fund-promotion-materials-2020 12:
  summary: 基金宣传材料须有醒目、明确的风险提示。
  products: [fund]
fund-promotion-materials-2020 13:
  summary: 募集上限、比例配售只可作风险提示，不得当作销售主题。
  products: [fund]
fund-promotion-materials-2020 14:
  summary: 提到基金获证监会注册，须声明注册不代表对风险和收益的判断、推荐或保证。
  products: [fund]
fund-promotion-materials-2020 15(1):
  summary: 基金宣传没有客观证据，不得使用业绩稳健、业绩优良、名列前茅、唯一等表述。
  products: [fund]
fund-promotion-materials-2020 15(2):
  summary: 基金宣传不得违规使用安全、保证、有保障、高收益、无风险等让人忽视风险的表述。
  products: [fund]
fund-promotion-materials-2020 15(3):
  summary: 基金宣传不得使用欲购从速、申购良机等片面强调时间限制的表述。
  products: [fund]
fund-promotion-materials-2020 15(4):
  summary: 基金宣传不得诋毁、贬低其他机构或其他基金。
  products: [fund]
fund-promotion-materials-2020 15(5):
  summary: 基金宣传不得夸大或片面宣传管理人、基金经理或基金的过往业绩。
  products: [fund]
fund-promotion-materials-2020 15(6):
  summary: 基金宣传不得登载单位或个人的推荐性文字。
  products: [fund]

product-suitability-2025 13(1):
  summary: 不得代客户做评估、作不当提示或以其他方式影响评估结果。
  products: [insurance, wealth]
product-suitability-2025 13(2):
  summary: 推介产品不得混淆存款、理财、基金、信托和保险，不得违规承诺保本保收益或夸大收益、保障范围。
  products: [insurance, wealth]
product-suitability-2025 13(3):
  summary: 不得主动推介风险高于客户承受能力的产品，不得误导客户购买不适当的产品。
  products: [insurance, wealth]
product-suitability-2025 13(4):
  summary: 不得以操纵业绩或不当展示诱导客户购买。
  products: [insurance, wealth]
product-suitability-2025 30:
  summary: 私募产品须非公开销售，不得拆分份额变相降低门槛，不得向不特定对象宣传。
  products: [wealth]

loan-annualised-rate-2021 1:
  summary: 贷款营销须明显展示年化利率；日利率、月利率可以同时展示，但不得比年化利率更明显。
  products: [loan, credit-card]
loan-annualised-rate-2021 3:
  summary: 年化利率须计入利息和与贷款直接相关的各类费用。
  products: [loan, credit-card]
loan-annualised-rate-2021 4:
  summary: 年化利率按单利计算的，须说明是单利。
  products: [loan, credit-card]

bank-internet-loans-2020 17:
  summary: 银行营销互联网贷款须评估还款能力，醒目披露贷款主体、条件和实际年利率等，不得默认勾选或强制捆绑。
  products: [loan]
  channels: [online]
bank-internet-loans-2020 24:
  summary: 银行互联网贷款不得用于购房、偿还房贷或投资股票、资管产品等。
  products: [loan]
  channels: [online]
