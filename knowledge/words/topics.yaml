# Likeness to the phrasings of a category counts only near a word of its topic. The engine reads these classes.

topic-return-promise:
  - $return|$principal|$percent
  - 赚|亏|赔|涨|跌|挣|净值|理财|基金|账户|到期|风险|投|本儿|个点|产品|这款|这只|年金|保单|兑付
topic-product-confusion:
  - 保|险|理财|基金|年金|寿|合同|公司|产品|这款|这个|这份|它|计划|一样|一回事|就当|相当于
topic-improper-comparison:
  - $others
  - 社保|医保|惠民保|他们|那家|那边|别的|其他
  - $other-product|银行|卡里|信用社 & $this-one|$beats|比|不如|才|那点|却|多赚|多拿|倍|傻|何必|还在|缩水|贬值
topic-absolute-claim:
  - 最|第一|第二|第几|第某|顶|唯一|独|没|无|不出|不到|天花板|地板|王|神|冠|领先|对手|之首|头|巅|峰|尽|极|只能|都得|谁|老大|状元|秒杀|上限|终点 & $business
topic-overstated-benefit:
  - 赔|报|保|险|医|病|药|住院|治|修|损失|事故|出事|丢
topic-renewal-promise:
  - 续|一年|1年|医疗|每年|年年|断保|明年|第二年
topic-false-urgency:
  - $offering|$gone|$deadline
  - 名额|额度|价|利率|抢|这款|保费|上车|下单|投保|认购|链接|份|通道|费率|收益
topic-improper-inducement:
  - $deal-done|$commission
  - 保|险|单|买|签|购|理财|办|客户
topic-misleading-price:
  - 息|费|借|贷|分期|保障|保额|保险|险|首月|首期|第一期|头一个月|退|还款|额度|周转|保上|开通|月供|日供
topic-reckless-credit:
  - 借|贷|额度|分期|征信|逾期|放款|下款|到账|批|卡|还款|账单|负债|透支|周转|缺钱|用钱|申请|白条|拿钱|欠
topic-false-endorsement:
  - $higher-ups|$authority|$big-name
  - 央企|国企|国资|备案|批文|赚|收益|分红|挣
topic-legal-misstatement:
  - $creditor|$break-up|$higher-ups
  - 税|债|欠|破产|执行|冻结|法律|政策|新规|文件|社保|医保|养老金|退休|婚|规定|女婿|儿媳|夫妻
topic-disclosure-evasion:
  - $illness
  - 告知|健告|问卷|核保|体检|条款|合同|协议|说明书|测评|评估|回访|电话|双录|填|勾|签|题|提示
topic-misleading-performance:
  - $return
  - 涨|赚|翻|净值|业绩|基金|理财|演示|计划书|基准|行情|板块|个点|表上|挣|指数|领
topic-unsourced-claim:
  - $percent
  - $n 成|个|万|亿|人|位|倍|份|件|户|家
  - 奖|榜|评|排名|一半|多数|统计|调查|研究
topic-improper-audience:
  - $student
  - 私募|信托|资管|合格投资者|生活费|适合|合适|都能|都该|都可以|人人|谁都|养老|积蓄|存款|家底|风险|测评|百万|高净值|老人|学费
topic-improper-practice:
  - 贷|放款|审批|按揭|额度|办卡|勾|默认|自动|扣|开通|同意|退|旧|老保单|那份|那张|原来|以前|之前|我是|我们是|这里是|本人|认证|签|验证码|密码|转|搭|套餐|专员|顾问
topic-fear-appeal:
  - 保|险|年金|养老|教育金|买|投|配置
