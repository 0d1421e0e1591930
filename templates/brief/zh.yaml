brief: 研究简报，{day}
claims_title: 已获支持的论断：{topic}

summary: 摘要
summary_checked: "这是分析员自己写的摘要。其中需要来源的陈述有 {n} 条，\
  {by_person} 条经人确认，{by_machine} 条仅经自动核查，其余均已标出。"
questions: 问题
count_answered: "{n} 个问题中有 {answered} 个已有答案，答案依据 {sources} 个来源。"
evidence: 证据
packet:
  PASS: 已就绪。所考察的每条陈述都有来源中的段落支持，没有待办事项。
  PASS_WITH_NOTE: 有保留地就绪。重要陈述都有来源，但附有限定条件，或仍有线索未读。
  HOLD: 尚未确定。有陈述缺少支持，或来源之间有分歧。下面的答案不含这类陈述。
  FAIL: 不可靠。有陈述依据的来源超出范围或已被改动。下面的答案不含该陈述。
  NOT_TESTED: 暂无。还没有陈述与来源关联。
plan: 计划
gate:
  pass: 已自动审查计划的遗漏，没有未处理的重要缺口。
  conditional_pass: 自动审查发现计划可能有缺口，但都不足以中止工作。这些缺口列在本简报中。
  fail: 自动审查发现的严重缺口仍未处理，答案可能失之片面。
  stale: 计划在上次审查之后有过改动。
  not_run: 计划未经遗漏审查，主题的某些方面可能完全缺失。
audit_of: 对报告“{name}”的核查
audit:
  PASS: 通过。其陈述得到所引来源的支持，但这不代表其结论正确。
  PASS_WITH_NOTE: 有保留地通过。其陈述得到支持，但有些需要限定，或有来源与之相悖。
  HOLD: 尚不可靠。其部分陈述或证据与来源矛盾、没有出处或未经确认。
  FAIL: 未通过。其证据依据的来源超出范围或已被改动。
  NOT_TESTED: 其中没有可以核查的内容。
accepted: "{finding} 接受此风险的理由：{reason}"
override: "{day}，在计划未通过审查的情况下开始了收集。理由：{reason}"

scope: 问题与范围
topic: 本研究围绕“{topic}”，分 {n} 个方面提问。
axis_answered: （{n} 个问题中已回答 {answered} 个）
preferred: 优先采用的来源：{kinds}。
avoided: 避免采用的来源：{kinds}。

answers: 答案
how_to_read: 引号内是来源的原文，方括号内的数字指向参考文献。
no_answers: 还没有获得支持的陈述。
other_findings: 其他发现
compared: 文件对比
compared_key: 每个数值都经分析师采纳，并注明出处位置。“未提及”表示分析师没有找到。
not_checked_key: “未核对”既不表示有，也不表示没有。
rows_left_out: 另有 {n} 行尚未核对，未列入。
not_stated: 未提及
not_checked: 未核对
cell_disputed: 来源有分歧
documents_differ: 各文件不一致
documents_may_differ: 另一份文件可能不同
in_the_table: 数值见上表。
page: （第 {n} 页）
abstract_only: 仅据摘要
retracted: 已撤稿
one_source_only: 仅一个来源
machine_only: 仅经机器核查
caveat: 限定：
both_stand: 来源有分歧，两说并存：
against: 机器认为下文可能是反面证据，尚无人判定：
rests_on: 依据 {n} 个独立来源（{kinds}）。
guessed_authority: "推测为{level}"
authority:
  canonical: 基准文本
  official: 官方
  primary: 一手
  reviewed: 经评审
  secondary: 二手或未经评审
  internal: 内部
  unknown: 可信度不明
gap:
  one source: 仅有一个来源。
  one source each: 每条陈述都只有一个来源。
  abstract: 仅据摘要，未读全文。
  unchallenged: 未检索与此矛盾的证据。
  only doubts sought: 已检索疑点，但未逐条检索相反的证据。

conflicts: 来源之间的分歧
withheld_conflict: 与一个无法在此列出的来源之间的分歧
conflict:
  open: 此分歧尚未解决，双方均未列入答案。
  both stand: 双方均成立：
  settled: 已作如下判定：
set_aside: 未采用

still_open: 尚未解决的问题
not_worked_on: 另有 {n} 个问题尚未着手，因此无法下任何结论。清单见附录。
warnings: 采信之前请注意
all_answered: 每个问题都已有答案。
standing:
  disputed: 来源有分歧的问题
  searched and not found: 检索未找到答案的问题
  found but excluded: 找到的答案无法采用的问题
  found but unread: 有线索但未经确认的问题
  never searched: 未检索的问题
standing_explained:
  disputed: 相关段落已在上文引用。
  searched and not found: 检索没有找到能回答这些问题的句子。检索可能有遗漏，问题越宽泛越是如此。
  found but excluded: 找到的内容超出范围、已被否决，或在阅读之后发生了变化。
  found but unread: 检索找到了可能回答这些问题的段落，但都尚未采纳。
  never searched: 对这些问题无法得出任何结论。
plan_gaps_explained: 以下是审查计划后得出的建议。map 指计划，axis 指其中的一个方面。
ruled_out: 已排除的内容
out_of_scope: "{n} 个来源被排除：{reason}"
rejected_passages: "{n} 个段落被否决：{reason}"
other_reasons: 其他原因
not_applicable: "{finding} 这在本研究中不适用：{reason}"
denied: 按研究规则不得使用或提及的来源有 {n} 个。

method: 检索方法
scouted: 从 {n} 次检索或清单（{lists}）中得到 {records} 条记录。
screened: 按可能性从高到低筛选了{n}条的标题和摘要，保留{kept}条。未读的{unread}条并未被排除。
screened_by_machines: 其中{n}条由AI代理判定。
left_to_find: 据估计，未读来源中约有{n}条会被保留，很可能不超过{most}条。
searchable: 可检索的全文有 {n} 篇，只有摘要可检索的来源有 {abstracts} 个。
searches: 对这些文本共检索 {n} 次，其中 {against} 次用于寻找疑点或反面证据。最近一次在 {day}。
no_searches: 这些文本尚未检索。
how_claims_are_made: "陈述只有与来源中的段落关联、且该段落此后未变，才会列入答案。\
  这表明来源如此说，并不证明其属实。\
  作者、网站和正文均不相同的来源算作独立来源。除非分析员另行指定，\
  来源的可信度按其类型推测。"
flow_title: 从找到的来源到采用的来源
step: 步骤
sources: 来源数
flow:
  Scouted or added: 找到
  In scope: 在范围内
  Read: 至少读过一部分
  Supporting: 用于答案
  duplicate: 重复
  dropped: 按标题和摘要排除
  dropped by an agent: 由AI代理排除
  not screened: 未筛选（未排除）
  ruled out: 已排除
  out of scope: 超出范围
  denied: 禁止使用
  not saved: 未取得全文
  no usable content: 无法读取
  not read yet: 未读
  tied to no claim: 未采用
  conflicted: 分歧未解决
  stale: 阅读后有变化

references: 参考文献
guessed_details: 其中 {n} 条的作者、年份等信息由机器从文件中读取，可能不完整。
et_al: " 等"
no_date: 年份不详
no_address: 没有记录网址。

appendix: 附录
how_it_stands: 研究现状
count_decided: "{n} 个单元格中已确定 {decided} 个。"
untouched: 尚未着手的问题
read_for_the_table: "为表中数值而由机器阅读的文件：{n} 份。"
map: 计划详情
axis: 方面
of_priority: （优先级：{level}）
priority: {critical: 关键, high: 高, medium: 中, low: 低}
coverage_title: 各方面、各类型的来源数
coverage_key: “?”：所属方面由机器推测。橙色：计划需要而尚缺的类型。
themes_title: 该领域的主题与本研究的主题
sources_of: “{axis}”的来源：{n} 个
and_more: 另有 {n} 个
by_question: 各问题对应的来源
question: 问题
supported_by: 答案依据
in_disagreement: 有分歧的来源
tasks: 任务
phase:
  source-scout: 寻找来源
  site-profile: 考察网站
  collection: 收集
  classification: 分类
  source-verification: 核实来源
  fact-verification: 核实事实
  drafting: 起草
done: 已完成
pending: 未完成
failed: 失败
review: 计划审查结果
finding_heading: 可能的缺口
weight: 程度
finding: {blocking: 严重, major: 重要, minor: 轻微, accepted: 已接受, not applicable: 不适用}
statements_heading: 需要来源的陈述
count: 条数
card_heading: 评分对象
score_heading: 得分（满分 10）
card:
  report: 报告：写作与论证的水平
  evidence: 证据：来源支持的程度
  process: 过程：研究的严谨程度
score: {not assessed: 未评估}
scored_by_a_model: 报告得分依据的是对话模型的意见。
cards_explained: 每项得分取其最弱部分的得分，三项从不平均。{n} 处引用中有 {unchecked} 处因没有来源而未核查。
doubtful: 最可疑的陈述（{n} 条中的 {shown} 条）
flagged_works: 已撤稿、查无此文或标识有误的引用文献
works_not_asked: "未能查询的引用文献：{n} 篇。"
whole_report: 报告全文及每条陈述的判定和引文
verdict:
  supported: 得到来源支持
  partial: 仅部分得到来源支持
  unsure: 未经确认
  unsupported: 未得到来源支持
  contradicted: 与来源矛盾
  unchecked: 无法核查
  uncited: 没有出处
by_machine: 这是机器的判定，可能有误。
by_person: 由人工判定。
reopened: "需重新判定：人工曾判为 {verdict}，但情况已变（{why}）。"
waived: 经人工认定无需来源
on_the_part: 关于“{text}”
working: 计算：{steps}
source_says: 来源原文：“{quote}”
in_a_conflict: 此陈述依据的是来源分歧中的一方，该分歧尚未解决。
changes: 自上次运行以来的变化
