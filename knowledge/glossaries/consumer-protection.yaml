# Consumer-protection, advertising, banking and investment terms, model-written.
# A search treats a term and its aliases as one word.

- term: 金融消费者
  aliases: [金融客户]
  definition: 购买或使用银行、保险、支付等机构产品和服务的个人。
- term: 消保审查
  aliases: [消保审核, 消费者权益保护审查, 事前审查]
  definition: 产品、协议和宣传材料推出之前，由机构检查其是否损害消费者权益的程序。
- term: 八项基本权利
  aliases: [八项权利, 八大权益]
  definition: 金融消费者在财产安全、知情、自主选择、公平交易、依法求偿、受教育、受尊重和信息安全八方面的权利。
- term: 知情权
  aliases: [知悉权]
  definition: 消费者在决定之前了解产品真实的性质、费用、风险和限制的权利。
- term: 自主选择权
  aliases: [选择权]
  definition: 消费者自己决定买不买、买哪种、向谁买的权利。
- term: 公平交易权
  aliases: [公平交易]
  definition: 消费者获得合理价格和公平条件、拒绝强迫交易的权利。
- term: 财产安全权
  aliases: [资金安全]
  definition: 消费者的资金和资产不被挪用、侵占的权利。
- term: 依法求偿权
  aliases: [求偿权]
  definition: 权益受损时通过投诉、调解、仲裁或诉讼得到赔偿的权利。
- term: 受教育权
  aliases: [金融知识普及, 消费者教育, 金融教育, 投教]
  definition: 消费者获得金融常识和风险知识的权利；这类公益宣传不能用推销代替。
- term: 受尊重权
  aliases: [人格尊严]
  definition: 消费者的尊严和习俗得到尊重、不受歧视的权利。
- term: 信息安全权
  aliases: [隐私权]
  definition: 消费者的个人信息不被违法收集、使用或泄露的权利。
- term: 适当性管理
  aliases: [适当性, 适当性匹配, 风险匹配]
  definition: 了解产品和客户，只把合适的产品卖给合适的人。
- term: 风险承受能力评估
  aliases: [风险测评, 风评, 风险评估问卷, 风险问卷, 风险测试, 风险承受能力]
  definition: 用问卷等方式判断客户能承受多大损失，须由本人如实作答。
- term: 产品风险等级
  aliases: [风险评级, 风险等级, 风险分级]
  definition: 机构给投资产品划定的风险高低档次，至少五级；最低一级也不等于保本。
- term: 合格投资者
  aliases: [高净值客户]
  definition: 资产、收入和经验达到门槛，可以购买私募产品的投资者。
- term: 专业投资者
  aliases: [机构投资者]
  definition: 金融机构及其管理的产品等具备专业判断力的投资者，其余为受更多保护的普通投资者。
- term: 可回溯管理
  aliases: [双录, 录音录像, 可回溯, 销售留痕]
  definition: 把销售的关键环节录下或记下并保存，以便日后还原。
- term: 销售误导
  aliases: [误导销售, 忽悠]
  definition: 靠说假话、隐瞒或诱导，使客户在误解之下购买。
- term: 虚假广告
  aliases: [虚假宣传, 假广告, 不实宣传]
  definition: 内容不真实或容易让人误解，从而影响购买决定的广告。
- term: 绝对化用语
  aliases: [极限词, 极限用语, 最高级, 最佳, 最好, 顶级]
  definition: 把产品或机构说到极致的措辞，例如国家级、最佳，广告中不得使用。
- term: 引证内容
  aliases: [数据来源, 数据出处, 引用数据, 出处]
  definition: 广告里引用的数据、调查或文摘，须真实并写明来源、适用范围和有效期。
- term: 广告主
  aliases: [品牌方]
  definition: 为推销自己的产品而做广告的一方，对内容真实性负责。
- term: 广告经营者
  aliases: [广告公司, 广告代理]
  definition: 受托设计、制作或代理广告的一方。
- term: 广告发布者
  aliases: [发布媒体]
  definition: 替广告主把广告刊登或播放出去的一方。
- term: 广告代言人
  aliases: [代言人, 代言, 形象大使]
  definition: 用自己的名义或形象替产品作推荐、证明的人，须真的用过该产品。
- term: 广告可识别性
  aliases: [可识别性, 广告标识, 广告字样, 标明广告]
  definition: 受众应当一眼看出这是广告，而不是新闻或普通分享。
- term: 软文
  aliases: [种草, 探店, 体验分享, 消费测评, 软广]
  definition: 以知识、体验或测评面貌出现的推销内容，附购买方式时须标出广告字样。
- term: 弹窗广告
  aliases: [弹窗, 开屏广告, 弹出, 开屏]
  definition: 打开页面或应用时跳出的广告，须能一次点击就关掉。
- term: 竞价排名
  aliases: [付费搜索, 搜索推广, 买关键词]
  definition: 按出价决定搜索结果位置的推广，须标为广告并同自然结果分开。
- term: 算法推荐
  aliases: [个性化推荐, 精准营销, 千人千面, 精准推送, 用户画像]
  definition: 按个人特征自动挑选推送内容；应同时提供不按特征推送或关闭的选项。
- term: 直播营销
  aliases: [直播带货, 直播间, 直播]
  definition: 通过网络直播推销；金融产品的直播须在机构自己的平台或账号上由有资格的员工进行。
- term: 第三方互联网平台
  aliases: [第三方平台, 互联网平台, 导流平台, 流量平台]
  definition: 不属于金融机构、受托为其提供网络营销服务的网站或应用，不得介入销售环节。
- term: 商业诋毁
  aliases: [诋毁, 贬低, 抹黑, 拉踩]
  definition: 用虚假或误导的信息损害其他经营者的声誉。
- term: 混淆行为
  aliases: [傍名牌, 仿冒, 山寨]
  definition: 借用他人有影响的名称或标识，让人误认为是他人的产品或与其有关联。
- term: 有奖销售
  aliases: [抽奖]
  definition: 以奖品促销；规则须清楚且不能中途随意改，抽奖的最高奖不得超过五万元。
- term: 商业贿赂
  aliases: [行贿, 好处费]
  definition: 给交易对方的人员或能影响交易的人好处，以换取生意。
- term: 刷单炒信
  aliases: [刷单, 刷好评, 虚假评价, 虚假交易, 水军]
  definition: 伪造销量或评价来误导消费者。
- term: 捆绑搭售
  aliases: [搭售, 捆绑销售, 捆绑, 强制搭配]
  definition: 把购买另一产品当作条件，或者不经同意一起卖给客户。
- term: 默认勾选
  aliases: [默认同意, 预先勾选, 默认选中, 打勾, 打钩, 勾选]
  definition: 页面事先替客户选好同意或购买，不能算客户自己的选择。
- term: 自动续费
  aliases: [自动扣费, 连续包月, 自动展期, 自动扣款]
  definition: 到期后不经再次确认就续期扣钱，须在开通前和每次续费前醒目提醒。
- term: 格式条款
  aliases: [霸王条款, 格式合同, 标准合同]
  definition: 经营者事先拟好、不容商量的条款；重要内容须醒目提示，不公平地免责或限权的无效。
- term: 最终解释权
  aliases: [解释权]
  definition: 经营者声称由自己单方解释规则的声明，属于排除消费者权利的不公平格式条款。
- term: 显著提示
  aliases: [显著方式, 醒目, 加粗, 小字]
  definition: 用字号、颜色、位置或弹出确认等足以让人注意到的办法告知重要事项。
- term: 风险提示
  aliases: [风险警示, 风险提示语, 警示语, 提示语, 风险揭示]
  definition: 告诉消费者可能亏损或利益不确定的文字，不能抵消同一材料里的收益承诺。
- term: 明码标价
  aliases: [价格公示, 收费公示]
  definition: 事先把收费项目和标准清楚地公开，不在标价之外收钱。
- term: 大数据杀熟
  aliases: [杀熟, 价格歧视, 差别定价, 不公平定价]
  definition: 在客户不知情时，对同等条件的人就同一产品定不同价格。
- term: 惩罚性赔偿
  aliases: [退一赔三, 三倍赔偿, 假一赔三]
  definition: 经营者欺诈时，在损失之外再按价款三倍支付的赔偿，最低五百元。
- term: 无理由退货
  aliases: [七天无理由, 七日无理由]
  definition: 网购等远程购物收货后七天内可不说理由退回商品的制度，与保险犹豫期不同。
- term: 预付款
  aliases: [预付费, 预付卡, 充值卡, 储值卡]
  definition: 先付钱后消费的款项；经营者不能履约时应退还余额。
- term: 个人金融信息
  aliases: [消费者金融信息, 客户信息, 客户资料, 个人信息]
  definition: 机构在业务中取得的身份、账户、财产、信用和交易等信息。
- term: 敏感个人信息
  aliases: [敏感信息, 人脸信息, 生物识别]
  definition: 一旦泄露容易造成严重伤害的信息，例如生物特征、健康状况和金融账户。
- term: 最小必要原则
  aliases: [最小必要, 过度收集]
  definition: 只收集和使用办成该项业务确实需要的信息。
- term: 营销退订
  aliases: [退订, 拒收, 拒绝接收]
  definition: 消费者表示不再接收推销信息的途径；退订后不得再以同样方式打扰。
- term: 投诉处理
  aliases: [客诉]
  definition: 机构受理、调查并答复消费者不满的程序，渠道须公开。
- term: 多元化解
  aliases: [纠纷调解, 调解]
  definition: 用协商、调解、仲裁等诉讼以外的办法解决消费纠纷。
- term: 适老化
  aliases: [老年模式, 大字版, 长辈版]
  definition: 为方便老年人而对网点、页面和流程作的调整。
- term: 存款保险
  aliases: [存款保险制度]
  definition: 银行出问题时在限额内偿付存款人的制度，只管存款，不管理财、基金和保单。
- term: 大额存单
  aliases: [大额存款]
  definition: 起存金额较高的一种银行存款凭证。
- term: 结构性存款
  aliases: [挂钩存款]
  definition: 收益与汇率、指数等挂钩的存款，浮动部分不确定。
- term: 理财产品
  aliases: [银行理财]
  definition: 银行或理财公司受托投资、按实际结果分配收益的产品，不是存款，不保本。
- term: 资产管理产品
  aliases: [资管产品, 资管, 信托产品]
  definition: 理财、基金、信托等代客投资产品的总称，盈亏由投资者承担。
- term: 净值型产品
  aliases: [净值型, 净值化, 破净]
  definition: 价值按所持资产定期估算、会上下波动的产品。
- term: 刚性兑付
  aliases: [刚兑, 兜底, 保本保收益, 保本保息]
  definition: 不论投资结果如何都照付本金和收益，资管产品不得这样承诺或操作。
- term: 业绩比较基准
  aliases: [业绩基准, 比较基准]
  definition: 管理人设定的参照目标，不是预期收益或承诺，展示时要说明依据并作提示。
- term: 预期收益率
  aliases: [预期收益, 预计收益, 预期年化]
  definition: 对未来回报的预估数字，理财和基金宣传中不得使用。
- term: 过往业绩
  aliases: [历史业绩, 历史收益, 过去的业绩, 往年收益, 以往业绩]
  definition: 产品过去的实际表现；展示须完整客观，并提示它不代表未来。
- term: 七日年化收益率
  aliases: [七日年化, 7日年化]
  definition: 把最近七天的收益折算成一年的比率，只反映短期历史。
- term: 公募基金
  aliases: [公开募集证券投资基金, 公募]
  definition: 可以向不特定公众发售的证券投资基金。
- term: 私募产品
  aliases: [私募, 非公开募集]
  definition: 只能卖给合格投资者的产品，不得向不特定的人宣传。
- term: 货币市场基金
  aliases: [货币基金, 货基]
  definition: 投资短期货币工具的基金，风险较低，但不是存款也不保证盈利。
- term: 基金定投
  aliases: [定投, 定期定额]
  definition: 按固定间隔投入固定金额，能摊平成本但不能消除亏损风险。
- term: 代销
  aliases: [代理销售, 代卖]
  definition: 销售别家机构发行的产品，须讲明真正的发行方。
- term: 飞单
  aliases: [私售]
  definition: 员工私下向客户推销本机构没有批准销售的产品。
- term: 年化利率
  aliases: [年利率, 年化成本, APR]
  definition: 把利息和直接相关费用按实际占用的本金折成一年的比率，贷款营销必须明显展示。
- term: 日利率
  aliases: [日息, 月息, 月利率, 月费率, 万分之, 每天利息]
  definition: 按天或按月表示的利率，看起来很小；可以标注，但不能比年化利率更显眼。
- term: 内部收益率
  aliases: [IRR, 复利]
  definition: 考虑每笔收付款时间后算出的复利年率，用来衡量真实的借款成本或回报。
- term: 综合融资成本
  aliases: [综合资金成本, 贷款成本, 综合成本, 息费]
  definition: 借款人为一笔贷款付出的利息与各项费用的总和。
- term: 砍头息
  aliases: [预扣利息]
  definition: 放款时先从本金里扣掉利息或费用，使实际利率高于标示。
- term: 分期手续费
  aliases: [分期费率, 免息分期]
  definition: 分期还款时按期收取的费用，属于借款成本，收了就不能说成没有成本。
- term: 最低还款额
  aliases: [最低还款]
  definition: 信用卡当期至少要还的金额；只还这部分不算逾期，但会产生利息。
- term: 互联网贷款
  aliases: [网贷, 线上贷款, 网络贷款, 网上贷款]
  definition: 申请、审批、签约和放款等核心环节都在线上完成的贷款。
- term: 助贷
  aliases: [贷款导流, 贷款中介]
  definition: 平台为放贷机构介绍客户或提供辅助服务；须讲明实际放款的是谁。
- term: 过度负债
  aliases: [过度借贷, 以贷养贷, 多头借贷, 超前消费, 过度消费]
  definition: 借款超出自己的偿还能力，营销不得怂恿。
- term: 征信
  aliases: [信用报告, 信用记录]
  definition: 记录个人借款和还款情况的信用档案，查询须经本人授权。
- term: 催收
  aliases: [催债, 讨债, 催款, 清收, 追债]
  definition: 催促欠款人还钱；不得使用暴力、恐吓、欺骗，也不得骚扰无关的人。
- term: 非法金融活动
  aliases: [非法集资, 虚拟货币, 无牌经营]
  definition: 未经许可从事吸收资金、放贷、发行证券等业务，任何人不得为其营销。
