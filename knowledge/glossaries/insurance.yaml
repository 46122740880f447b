# Insurance terms, model-written. A search treats a term and its aliases as one word.

- term: 投保人
  aliases: [买保险的人, 交保费的人, 保单持有人]
  definition: 同保险公司签约并负责交保费的一方，退保的决定权也在他手里。
- term: 被保险人
  aliases: [被保人, 受保人]
  definition: 其生命、身体或财产受保单保障的人，可以就是投保人本人。
- term: 受益人
  aliases: [领钱的人, 身故受益人]
  definition: 人身保险中被指定领取保险金的人；投保人指定或更换他时要经被保险人同意。
- term: 保险人
  aliases: [承保公司, 承保方]
  definition: 收取保费并承担赔付责任的保险公司，不是被保障的那个人。
- term: 保险标的
  aliases: [承保对象]
  definition: 保单所保的东西，例如人的寿命和健康、房屋、车辆或赔偿责任。
- term: 保险利益
  aliases: [可保利益]
  definition: 法律认可的、与保险标的之间的利害关系；没有这层关系就不能为其投保或索赔。
- term: 保险费
  aliases: [保费]
  definition: 投保人为取得保障而付的钱。它不是存款本金，不能随时原数取回。
- term: 保险金额
  aliases: [保额, 基本保额]
  definition: 保险公司赔付的上限或计算基数，不等于出险后一定拿到的数目。
- term: 保险金
  aliases: [理赔款, 赔款, 理赔金]
  definition: 约定的事故发生或条件成就后，保险公司实际付出的钱。
- term: 保险价值
  aliases: [标的价值]
  definition: 财产保险中标的本身值多少钱；保额高出它的部分不起作用。
- term: 保险费率
  aliases: [费率表]
  definition: 每单位保额对应的价格，通常随年龄、性别、职业和风险状况变化。
- term: 保险期间
  aliases: [保障期限, 保障期间, 保险期限, 保多久]
  definition: 保单提供保障的起止时段，与交费要交多少年是两回事。
- term: 交费期间
  aliases: [缴费期间, 缴费期, 交费期, 缴费年限, 交费年限]
  definition: 按合同需要持续交保费的年数；交完并不表示此时退保就能回本。
- term: 趸交
  aliases: [趸缴, 一次性交清, 一次交清]
  definition: 投保时把全部保费一笔付完的交费方式。
- term: 期交
  aliases: [期缴, 分期交费, 分期缴费, 年交, 月交, 月缴, 按月交费]
  definition: 保费按年或按月分多次支付；宣传时只讲首期金额容易让人低估总支出。
- term: 保险责任
  aliases: [保障范围, 保障责任, 保什么]
  definition: 条款里列明的、保险公司要赔付的那些情形。
- term: 责任免除
  aliases: [免责条款, 除外责任, 免责, 不赔, 免除保险人责任]
  definition: 条款里列明不予赔付的情形。签约时没有醒目提示并讲清楚的，对客户不生效。
- term: 犹豫期
  aliases: [冷静期, 反悔期, 后悔期, 反悔]
  definition: 收到保单后可以撤单并拿回保费（至多扣工本费）的一段时间，长期健康险至少15天。
- term: 等待期
  aliases: [观察期, 免责期]
  definition: 健康险生效之初的一段时间，其间因疾病出险不赔，最长180天。
- term: 宽限期
  aliases: [晚交保费, 忘了交保费, 欠交保费]
  definition: 续期保费到期未交后保障仍然有效的时段，一般为60天；其间出险可扣除欠费后赔付。
- term: 效力中止
  aliases: [保单失效, 断缴, 断交, 停效]
  definition: 过了宽限期仍未交费，保障暂停的状态，其间出险不赔。
- term: 复效
  aliases: [恢复效力, 效力恢复, 恢复保单]
  definition: 保障暂停后，经双方同意并补交保费使保单重新有效；暂停满两年保险公司可以解约。
- term: 退保
  aliases: [解除保险合同, 退掉保单, 退保险, 退单]
  definition: 投保人提前结束合同。过了犹豫期一般只能拿回现金价值，前几年损失较大。
- term: 现金价值
  aliases: [退保金, 现价, 退保价值]
  definition: 长期人身险在某一时点退保能领回的金额，早期通常低于已交保费。
- term: 保单贷款
  aliases: [保单质押贷款, 保单借款]
  definition: 以现金价值作担保向保险公司借钱，要付利息，不能宣传成随时取钱。
- term: 减保
  aliases: [部分退保, 部分领取]
  definition: 降低保额并领回相应现金价值，保障随之减少，次数和比例受条款限制。
- term: 减额交清
  aliases: [减额缴清]
  definition: 不再交费，用现有现金价值换一份保额更低但已付清的保障。
- term: 自动垫交
  aliases: [自动垫缴, 保费垫交]
  definition: 欠费时用现金价值代付保费，性质上是计息的借款。
- term: 保费豁免
  aliases: [豁免保费, 免交保费]
  definition: 发生约定的疾病、伤残或身故后，余下各期保费不用再交而保障继续。
- term: 如实告知
  aliases: [健康告知, 健告, 告知义务, 隐瞒病史, 带病投保]
  definition: 投保时对保险公司问到的情况照实回答；隐瞒重要事实可能导致解约和拒赔。
- term: 不可抗辩条款
  aliases: [两年不可抗辩, 不可抗辩, 熬过两年]
  definition: 合同成立满两年后保险公司不能再因告知不实而解约；它不等于两年后什么都赔。
- term: 既往症
  aliases: [既往病史, 病史, 老毛病]
  definition: 投保前已经存在的疾病或症状，医疗险多数不保。
- term: 核保
  aliases: [智能核保, 人工核保]
  definition: 保险公司评估风险，决定正常承保、加价、排除部分责任、延期或拒绝的过程。
- term: 加费承保
  aliases: [加费, 次标准体]
  definition: 因风险偏高而以更高的保费接受投保。
- term: 除外承保
  aliases: [除责承保]
  definition: 接受投保，但约定某些部位或疾病不在保障之内。
- term: 理赔
  aliases: [索赔, 申请赔付, 报案]
  definition: 出险后提交材料、由保险公司核定并付款的过程。
- term: 拒赔
  aliases: [拒绝赔偿, 拒绝给付, 不给赔]
  definition: 保险公司认定不属于保障范围而不付款，须书面通知并讲明理由。
- term: 保险事故
  aliases: [出险]
  definition: 落在保障范围之内、会引起赔付的事件。
- term: 免赔额
  aliases: [起付线, 自付额, 免赔]
  definition: 损失中先由客户自己承担的那一段，超过的部分才开始赔。
- term: 赔付比例
  aliases: [报销比例, 给付比例]
  definition: 扣除免赔额后按几成支付，常随是否先经医保结算而不同。
- term: 续保
  aliases: [续买, 接着保, 第二年再买]
  definition: 一个保险期间结束后再投保下一期；不保证续保的产品须重新申请并经保险公司同意。
- term: 保证续保
  aliases: [承诺续保, 终身续保]
  definition: 客户申请续保时保险公司必须按原条款和约定费率接受。短期健康险不能有这种约定。
- term: 短期健康保险
  aliases: [短期健康险, 短期医疗险, 一年期医疗险, 一年期的医疗险, 短期医疗, 短健险]
  definition: 保障不超过一年且不保证续保的健康险，宣传不得让人误当作长期保障。
- term: 长期健康保险
  aliases: [长期健康险, 长期医疗险, 长期重疾险, 长期医疗保险]
  definition: 保障超过一年，或虽不超过一年但带保证续保约定的健康险。
- term: 百万医疗险
  aliases: [百万医疗]
  definition: 保额高、通常带较高免赔额的报销型医疗险的俗称，多数是一年期且不保证续保的短期健康保险。
- term: 医疗保险
  aliases: [医疗险, 住院险]
  definition: 针对看病支出提供报销或定额给付的商业健康险。
- term: 费用补偿型医疗保险
  aliases: [报销型, 费用补偿型, 重复报销]
  definition: 按实际花费报销的医疗险，各渠道合计不会超过实际支出，多买不多赔。
- term: 定额给付型医疗保险
  aliases: [住院津贴, 津贴型, 定额给付]
  definition: 按约定金额付款而不看实际花了多少的医疗险。
- term: 重大疾病保险
  aliases: [重疾险, 重疾, 大病险, 疾病保险]
  definition: 达到条款所定疾病标准时一次付款的保险；有些病种要求做过特定手术或持续某种状态，并非都是确诊即赔。
- term: 护理保险
  aliases: [护理险, 长护险]
  definition: 被保险人丧失日常自理能力、需要照护时付款的保险。
- term: 失能收入损失保险
  aliases: [失能险]
  definition: 因伤病不能工作期间弥补收入减少的保险。
- term: 惠民保
  aliases: [城市定制型商业医疗保险, 普惠医疗险]
  definition: 按城市定制的低价商业医疗险，由保险公司承担责任，不是基本医保。
- term: 意外伤害保险
  aliases: [意外险]
  definition: 保障外来、突发、非本意且非疾病原因所致伤残或身故的保险。
- term: 人身保险
  aliases: [人身险]
  definition: 保人的寿命和身体的保险，包括寿险、年金、健康险和意外险。
- term: 人寿保险
  aliases: [寿险]
  definition: 以人的生存或死亡为付款条件的保险。
- term: 定期寿险
  aliases: [定寿]
  definition: 只在约定年限内身故或全残才赔的寿险，到期未出险一般不退钱。
- term: 终身寿险
  aliases: [终身寿]
  definition: 保障持续到被保险人身故的寿险，带有现金价值。
- term: 增额终身寿险
  aliases: [增额终身寿, 增额寿]
  definition: 保额逐年按固定比例增长的终身寿险；保额的增长比例不是客户的收益率。
- term: 两全保险
  aliases: [两全险, 生死两全, 返还型保险]
  definition: 期内身故付身故金、期满生存付满期金的寿险。
- term: 年金保险
  aliases: [年金险, 养老年金, 教育金保险]
  definition: 被保险人生存期间按约定分期领钱的保险，不是存款，提前退保可能亏损。
- term: 分红保险
  aliases: [分红险, 分红型, 分红保单]
  definition: 保险公司把该类业务的部分盈余分给客户的人身险，能分多少不确定，可能没有。
- term: 万能保险
  aliases: [万能险, 万能型, 万能账户]
  definition: 保障之外另设有最低保证利率账户的人身险，高于保证的部分不确定，进出账户可能收费。
- term: 投资连结保险
  aliases: [投连险, 投资连结型, 投连]
  definition: 账户价值随投资涨跌、亏损全由客户承担的人身险。
- term: 新型人身保险产品
  aliases: [新型产品, 保单利益不确定]
  definition: 分红险、万能险和投连险的合称，共同点是部分利益不确定。
- term: 保单红利
  aliases: [红利, 分红]
  definition: 分红险按经营结果派发的非保证利益，不能称为利息。
- term: 红利实现率
  aliases: [分红实现率]
  definition: 实际派发的红利与销售时演示红利之比，只反映过去。
- term: 利益演示
  aliases: [收益演示, 演示利率, 演示收益, 演示表, 计划书]
  definition: 按假设推算未来各年保单利益的表格，其中非保证部分不是承诺。
- term: 预定利率
  aliases: [定价利率]
  definition: 保险公司定价时采用的利率假设，不等于客户实际得到的回报。
- term: 最低保证利率
  aliases: [保底利率, 保证利率]
  definition: 万能账户按合同至少适用的利率，计息基数是扣费后的账户价值。
- term: 结算利率
  aliases: [结算收益]
  definition: 万能账户当期实际采用的利率，会变动，过去的水平不代表以后。
- term: 初始费用
  aliases: [初始扣费]
  definition: 保费进入万能或投连账户之前先被扣掉的费用。
- term: 账户价值
  aliases: [保单账户价值]
  definition: 万能或投连账户在某一时点的余额，退保时还可能再扣费用。
- term: 财产保险
  aliases: [财险, 产险, 家财险]
  definition: 保财产及相关利益的保险，赔偿以实际损失为限。
- term: 机动车辆保险
  aliases: [车险, 交强险, 商业车险]
  definition: 保车辆损失和交通事故赔偿责任的保险，分强制和自愿两部分。
- term: 责任保险
  aliases: [责任险, 三者险]
  definition: 替被保险人承担其依法应向他人支付的赔偿的保险。
- term: 重复保险
  aliases: [重复投保]
  definition: 同一财产的同一风险向多家公司投保且总保额超过其价值，各家分摊而不会多赔。
- term: 代位求偿
  aliases: [代位追偿, 代位]
  definition: 财产险赔付后，保险公司在赔款范围内接手向责任方追讨的权利。
- term: 附加险
  aliases: [附加保险]
  definition: 依附于主险的额外保障，须由客户自己选择，不能默认加上。
- term: 团体保险
  aliases: [团险]
  definition: 单位等团体用一份合同为其成员投的保险。
- term: 保险代理人
  aliases: [代理人, 保险营销员, 保险业务员]
  definition: 受保险公司委托卖保险并向其收取佣金的机构或个人。
- term: 保险经纪人
  aliases: [经纪人, 经纪公司]
  definition: 站在投保人一方、为其安排保险的中介机构。
- term: 银行保险
  aliases: [银保渠道, 银行代销保险, 存单变保单]
  definition: 银行代卖的保险；承担责任的是保险公司，产品不是银行存款。
- term: 互联网保险
  aliases: [网销保险, 线上保险, 网上卖保险, 网上买保险, 线上投保, 网上投保]
  definition: 保险机构通过网络订立合同并提供服务的业务，只有持牌机构能做。
- term: 自营网络平台
  aliases: [自营平台]
  definition: 金融机构自己设立、独立运营并掌握完整数据的网站或应用。
- term: 执业登记
  aliases: [执业证, 执业编号, 展业证]
  definition: 所属机构为销售人员办理的从业登记，没有登记不能卖保险。
- term: 回访
  aliases: [电话回访, 回访电话]
  definition: 出单后保险公司向投保人核实其是否本人投保、是否了解保障与风险的环节。
- term: 保全
  aliases: [保单变更, 批改]
  definition: 保单生效后办理的信息更改、受益人更换、借款等手续。
- term: 孤儿保单
  aliases: [孤儿单]
  definition: 原销售人员已离开、需要公司另行安排服务的保单，效力不受影响。
- term: 保险保障基金
  aliases: [保障基金]
  definition: 保险公司被撤销或破产时用于救助保单持有人的行业基金，不是对收益的担保。
- term: 偿付能力
  aliases: [偿付能力充足率]
  definition: 保险公司履行赔付义务的资本实力，是监管指标而非产品保证。
- term: 炒停售
  aliases: [炒停, 停售炒作]
  definition: 拿产品即将下架或涨价催人投保的手法；公司正式公告之前不得这样宣传。
- term: 返佣
  aliases: [返点, 回扣, 退佣, 合同外利益, 合同约定以外的利益]
  definition: 把佣金或其他合同之外的好处给客户以促成投保，法律禁止。
- term: 代理退保
  aliases: [退保黑产, 全额退保]
  definition: 以帮忙全额退保为名收费、怂恿客户投诉的活动，常伴随信息泄露和保障落空。
