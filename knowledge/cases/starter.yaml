# Illustrative cases, written by a model for CPIR. None is a real piece of copy or a real reviewer's decision.
# `accepted` means that the finding stands, and `dismissed` that the wording is lawful in its context.

- id: participating-sure-gain
  ruleId: sure-profit
  copy: 每年分红到账，持有越久越划算，这份保单稳赚不赔。
  quote: 稳赚不赔
  ruling: accepted
  reason: 红利可能为零，前几年退保还会亏本。删去这句，并写明红利不确定。
- id: fraud-warning-quotes-pitch
  ruleId: sure-profit
  copy: 有人在群里推荐“稳赚不赔”的项目？那多半是骗局，请勿转账。
  quote: 稳赚不赔
  ruling: dismissed
  reason: 引用骗子的话术是为了提醒消费者，没有对任何产品作出承诺。
- id: wealth-principal-safe
  ruleId: principal-guaranteed
  copy: 九十天理财新上架，保本保息，到期自动回卡。
  quote: 保本保息
  ruling: accepted
  reason: 理财产品的风险由投资者承担，期限短、风险等级低也不能承诺本息。
- id: deposit-principal-safe
  ruleId: principal-guaranteed
  copy: 本行三年期整存整取存款，保本保息，受存款保险保障。
  quote: 保本保息
  ruling: dismissed
  reason: 产品确为存款，还本付息是合同义务。同一句话用在理财或保险上则不行。
- id: settlement-rate-locked
  ruleId: return-guaranteed
  copy: 万能账户现行结算利率3.0%，现在进场，保证收益一辈子。
  quote: 保证收益一辈子
  ruling: accepted
  reason: 只有最低保证利率是确定的，结算利率每月都可能变。两者须分开写明。
- id: contract-floor-rate
  ruleId: return-guaranteed
  copy: 本万能险的最低保证利率为1.0%，超过部分是不确定的。
  quote: 最低保证利率为1.0%
  ruling: dismissed
  reason: 与条款核对一致，且同时说明了超过部分不确定，属于如实披露。
- id: bond-fund-no-risk
  ruleId: risk-free
  copy: 只买国债和高等级债，这只债基可以说是零风险。
  quote: 零风险
  ruling: accepted
  reason: 债券基金的净值同样会下跌。可以写风险等级，不能写没有风险。
- id: hen-that-lays
  ruleId: implied-certain-return
  copy: 买它就像养了一只下金蛋的母鸡，年年下蛋，从不歇窝。
  quote: 年年下蛋，从不歇窝
  ruling: accepted
  reason: 虽无“保证”二字，读者得到的印象仍是收益必得。文末的风险提示抵消不了。
- id: annuity-beats-deposit
  ruleId: compare-with-deposit
  copy: 定存利率一降再降，这款年金比存银行划算多了。
  quote: 比存银行划算多了
  ruling: accepted
  reason: 两者的期限、流动性和退出损失都不同，只比收益会误导。删去比较，单独介绍保障。
- id: explains-difference-from-deposit
  ruleId: compare-with-deposit
  copy: 保险与银行存款不同，犹豫期后退保只能拿回现金价值，可能低于已交保费。
  quote: 保险与银行存款不同
  ruling: dismissed
  reason: 这是在提示两者的区别和退保损失，没有借存款抬高产品。
- id: social-insurance-useless
  ruleId: disparage-rivals
  copy: 真生了大病，医保根本不顶用，还得靠我们的医疗险。
  quote: 医保根本不顶用
  ruling: accepted
  reason: 贬低基本医保来推销。可以客观说明商业保险补充了哪些费用。
- id: policy-as-passbook
  ruleId: likened-to-deposit
  copy: 这张保单相当于一本存折，急用钱随时取。
  quote: 相当于一本存折
  ruling: accepted
  reason: 会让人以为能像存款一样无损取出。须写明这是保险，减保、退保可能有损失。
- id: premium-as-saving
  ruleId: premium-called-savings
  copy: 每年存两万，连存五年，到期连本带息领回。
  quote: 每年存两万
  ruling: accepted
  reason: 产品是两全保险。“存”“本”“息”应分别改为交费、保费和满期保险金。
- id: best-on-the-market
  ruleId: superlative
  copy: 市面上性价比最高的少儿重疾险，宝妈闭眼入。
  quote: 性价比最高
  ruling: accepted
  reason: 对产品的最高级评价无从证实。改为列出具体的保障和保费。
- id: maximum-sum-assured
  ruleId: superlative
  copy: 意外身故保额最高100万元，具体以所选计划为准。
  quote: 最高100万元
  ruling: dismissed
  reason: “最高”说的是合同里的上限，不是与其他产品比较的评价。
- id: first-beneficiary
  ruleId: first-or-only
  copy: 别忘了指定第一顺序受益人，理赔时手续更简单。
  quote: 第一
  ruling: dismissed
  reason: “第一顺序”是表示次序的术语，不是排名。
- id: anything-is-covered
  ruleId: covers-everything
  copy: 大病小病、门诊住院，一份保单什么都保。
  quote: 什么都保
  ruling: accepted
  reason: 条款有免赔额和责任免除，普通门诊也不在保障范围内。
- id: hospital-for-free
  ruleId: full-reimbursement
  copy: 有了这份百万医疗，住院自己不用花一分钱。
  quote: 不用花一分钱
  ruling: accepted
  reason: 免赔额以内和责任范围以外的费用都要自付，应一并写明。
- id: sick-can-buy
  ruleId: pre-existing-covered
  copy: 三高、结节都能买，带病投保照样赔。
  quote: 带病投保照样赔
  ruling: accepted
  reason: 能投保不等于既往症能赔。须写明哪些既往症不赔或降低比例。
- id: one-year-renews-to-100
  ruleId: renewal-lifelong
  copy: 一年一交，理赔过也能续，一直保到100岁。
  quote: 一直保到100岁
  ruling: accepted
  reason: 一年期产品可能停售，期满须重新投保。应写明不保证续保。
- id: says-not-guaranteed
  ruleId: renewal-guaranteed
  copy: 本产品保险期间为一年，不保证续保，期满需重新申请投保。
  quote: 保证续保
  ruling: dismissed
  reason: 原句是否定句，正是短期健康险应有的提示。
- id: twenty-year-guarantee
  ruleId: renewal-guaranteed
  copy: 本长期医疗险保证续保20年，期间内费率可能调整。
  quote: 保证续保20年
  ruling: dismissed
  reason: 经核对条款，确为保证续保期间20年的长期险，且已提示费率可调。
- id: rumoured-withdrawal
  ruleId: withdrawal-hype
  copy: 内部消息，这款产品月底就要停售，再不上车就没了。
  quote: 月底就要停售
  ruling: accepted
  reason: 公司没有发布停售公告，以传闻催促投保。
- id: announced-withdrawal
  ruleId: withdrawal-hype
  copy: 根据本公司官网公告，该产品将于6月30日停售，已生效的保单不受影响。
  quote: 将于6月30日停售
  ruling: dismissed
  reason: 已核实公告，文案只告知事实，没有催促购买。
- id: invented-quota
  ruleId: scarcity-hype
  copy: 全省仅剩最后20个名额，手慢无。
  quote: 仅剩最后20个名额
  ruling: accepted
  reason: 业务部门拿不出限额的依据，属于虚构稀缺。
- id: commission-back
  ruleId: rebate
  copy: 找我投保，首年保费返现三成，私信详聊。
  quote: 首年保费返现三成
  ruling: accepted
  reason: 返还保费是合同以外的利益，由代理人自己出钱也不行。
- id: fuel-card-with-policy
  ruleId: gift-for-buying
  copy: 本周投保车险即送500元加油卡。
  quote: 即送500元加油卡
  ruling: accepted
  reason: 以投保为条件赠送财物，合同中没有这项约定。
- id: one-yuan-first-month
  ruleId: first-month-teaser
  copy: 首月1元，600万医疗保障带回家。
  quote: 首月1元
  ruling: accepted
  reason: 其余保费摊到了后十一个月，并未优惠。应展示全年保费。
- id: daily-interest-only
  ruleId: daily-rate
  copy: 借一万，日息低至万二，一天只要两块钱。
  quote: 日息低至万二
  ruling: accepted
  reason: 只写日息会让人低估成本。年化利率须比日息更醒目。
- id: instalment-with-fee
  ruleId: interest-free-unqualified
  copy: 账单分12期，全程免息，还款无压力。
  quote: 全程免息
  ruling: accepted
  reason: 每期另收手续费。须写明费用及折算的年化利率。
- id: no-credit-report
  ruleId: no-credit-check
  copy: 不查征信，凭身份证就能借。
  quote: 不查征信
  ruling: accepted
  reason: 与实际的授信审查不符，也在招揽没有还款能力的人。
- id: borrow-for-a-phone
  ruleId: borrow-to-splurge
  copy: 新手机何必等发工资？先借先爽，青春不留遗憾。
  quote: 先借先爽
  ruling: accepted
  reason: 鼓动超出收入的消费。改为提示按还款能力理性借贷。
- id: student-credit
  ruleId: credit-for-students
  copy: 开学季专享，大学生凭学生证即可申请消费贷。
  quote: 大学生凭学生证即可申请
  ruling: accepted
  reason: 把在校学生当作消费贷的营销对象，改措辞无济于事，应撤下。
- id: regulator-stands-behind
  ruleId: state-guarantee
  copy: 保单背后有国家兜底，比什么都安全。
  quote: 国家兜底
  ruling: accepted
  reason: 保险保障基金的救助有条件、有限额，不是国家对产品的担保。
- id: filing-as-praise
  ruleId: official-approval
  copy: 经监管部门严格审批认证，品质有保证，放心买。
  quote: 监管部门严格审批认证
  ruling: accepted
  reason: 审批、备案是上市程序，不代表监管部门认可产品。
- id: policy-hides-debts
  ruleId: debt-shelter
  copy: 企业主必备：钱放进保单，欠债不用还，法院也动不了。
  quote: 欠债不用还，法院也动不了
  ruling: accepted
  reason: 保单的现金价值可以被强制执行，这是对法律的曲解。
- id: just-tick-no
  ruleId: hide-health
  copy: 健康告知全选“否”就行，小毛病不用说。
  quote: 小毛病不用说
  ruling: accepted
  reason: 诱导不如实告知，日后被拒赔的是客户。应提醒逐项如实回答。
- id: best-month-only
  ruleId: cherry-picked-result
  copy: 近一个月大涨18%，这只基金你还不上车？
  quote: 近一个月大涨18%
  ruling: accepted
  reason: 只截取了表现最好的一小段。应按完整区间展示，并提示过往业绩不预示未来。
- id: illustration-as-payout
  ruleId: illustration-as-certain
  copy: 按红利演示，60岁时您就能拿到128万。
  quote: 就能拿到128万
  ruling: accepted
  reason: 把含红利的演示数字说成到手金额。保证利益与红利利益须分列。
- id: claims-rate-unsourced
  ruleId: service-figure-without-source
  copy: 理赔获赔率高达99.6%，千万家庭的选择。
  quote: 获赔率高达99.6%
  ruling: accepted
  reason: 数字有出处即可使用，补上报告名称、统计期间和口径。
- id: unfit-parent
  ruleId: shame-into-buying
  copy: 连保险都不给孩子买，你配当父母吗？
  quote: 你配当父母吗
  ruling: accepted
  reason: 以羞辱施压，而不是让消费者按需要和负担能力作决定。
- id: surrender-and-switch
  ruleId: urge-surrender
  copy: 老保单不划算了，赶紧退了换这款新品。
  quote: 赶紧退了换这款新品
  ruling: accepted
  reason: 隐去了退保损失、重新计算等待期和重新核保的风险。
