brief: 조사 보고서, {day}
claims_title: "근거가 확인된 주장: {topic}"

summary: 요약
summary_checked: >-
  분석가가 직접 쓴 요약입니다. 출처가 필요한 진술 {n}건 가운데 {by_person}건은 사람이 확인했고, {by_machine}건은 자동
  검사로만 확인했습니다. 나머지에는 표시를 했습니다.
questions: 질문
count_answered: "{n}개 중 {answered}개에 답이 있습니다. 답의 근거가 된 자료는 {sources}건입니다."
evidence: 근거
packet:
  PASS: 준비됨. 검토한 모든 진술에 자료의 구절이 연결되어 있고, 남은 일이 없습니다.
  PASS_WITH_NOTE: 조건부로 준비됨. 중요한 진술에는 모두 출처가 있지만, 단서가 붙었거나 읽지 않은 자료가 있습니다.
  HOLD: 미확정. 근거가 없는 진술이 있거나 자료끼리 엇갈립니다. 그런 진술은 아래 답에 싣지 않았습니다.
  FAIL: 부적합. 범위 밖이거나 변경된 자료에 기댄 진술이 있습니다. 그 진술은 아래 답에 싣지 않았습니다.
  NOT_TESTED: 아직 없음. 자료에 연결된 진술이 없습니다.
plan: 계획
gate:
  pass: 계획에서 빠진 것을 자동으로 검토했고, 남아 있는 중요한 공백은 없습니다.
  conditional_pass: >-
    자동 검토에서 계획의 공백이 의심되었으나 작업을 멈출 정도는 아닙니다. 그 목록은
    이 보고서에 있습니다.
  fail: 자동 검토에서 찾은 중대한 공백이 아직 남아 있어, 답이 한쪽으로 치우쳤을 수 있습니다.
  stale: 마지막 검토 뒤에 계획이 바뀌었습니다.
  not_run: 계획의 공백을 검토하지 않았으므로, 주제의 한 측면이 통째로 빠졌을 수 있습니다.
audit_of: 보고서 “{name}” 점검
audit:
  PASS: 통과. 진술이 인용한 자료로 뒷받침됩니다. 결론이 옳다는 뜻은 아닙니다.
  PASS_WITH_NOTE: 조건부 통과. 진술은 뒷받침되지만, 단서가 필요하거나 반대하는 자료가 있는 진술이 있습니다.
  HOLD: 아직 믿기 어려움. 진술이나 그 근거 가운데 자료와 어긋나거나, 출처가 없거나, 확인되지 않은 것이 있습니다.
  FAIL: 불합격. 근거가 범위 밖이거나 변경된 자료에 기대고 있습니다.
  NOT_TESTED: 점검할 수 있는 내용이 없었습니다.
accepted: "{finding} 이 위험을 감수한 이유: {reason}"
override: "{day}에 계획이 검토를 통과하지 못한 상태에서 수집을 시작했습니다. 이유: {reason}"

scope: 질문과 범위
topic: 이 조사는 “{topic}”에 관해 {n}개 항목으로 나누어 묻습니다.
axis_answered: (질문 {n}개 중 {answered}개에 답함)
preferred: "우선하는 자료: {kinds}."
avoided: "피하는 자료: {kinds}."

answers: 답
how_to_read: 따옴표 안은 자료의 원문입니다. 대괄호 안의 번호는 참고문헌을 가리킵니다.
no_answers: 근거가 확인된 진술이 아직 없습니다.
other_findings: 그 밖에 확인한 것
compared: 문서 비교
compared_key: 각 값은 분석가가 채택했으며 출처의 위치를 달았습니다. “언급 없음”은 분석가가 값을 찾지 못했다는 뜻입니다.
not_checked_key: “미확인”은 값이 있다는 뜻도, 없다는 뜻도 아닙니다.
rows_left_out: 아직 확인하지 않은 행 {n}개는 싣지 않았습니다.
not_stated: 언급 없음
not_checked: 미확인
cell_disputed: 출처가 엇갈림
documents_differ: 문서마다 다름
documents_may_differ: 다른 문서에서는 다를 수 있음
in_the_table: 값은 위의 표에 있습니다.
page: ({n}쪽)
abstract_only: 초록만 확인
retracted: 철회된 문헌
one_source_only: 단일 출처
machine_only: 기계만 확인
caveat: "단서:"
both_stand: "자료가 엇갈리지만 둘 다 유효합니다:"
against: "기계가 반대 근거일 수 있다고 표시했고, 아직 아무도 판단하지 않은 구절:"
rests_on: 독립된 자료 {n}건({kinds})에 근거합니다.
guessed_authority: "{level}로 추정"
authority:
  canonical: 기준 문서
  official: 공식 자료
  primary: 1차 자료
  reviewed: 심사를 거친 자료
  secondary: 2차 자료 또는 미심사 자료
  internal: 내부 자료
  unknown: 신뢰도 미상
gap:
  one source: 출처가 하나뿐입니다.
  one source each: 진술마다 출처가 하나뿐입니다.
  abstract: 초록만 확인했고 전문은 읽지 않았습니다.
  unchallenged: 이와 어긋나는 근거는 찾아보지 않았습니다.
  only doubts sought: 의문점은 찾아보았으나, 진술마다 반대 근거를 찾지는 않았습니다.

conflicts: 자료가 엇갈리는 점
withheld_conflict: 여기에 밝힐 수 없는 출처와의 불일치
conflict:
  open: 아직 정리되지 않아 어느 쪽도 답에 싣지 않았습니다.
  both stand: "양쪽 모두 유효합니다:"
  settled: "다음과 같이 정리했습니다:"
set_aside: 채택하지 않음

still_open: 아직 남은 것
not_worked_on: 그 밖의 질문 {n}개는 아직 다루지 않았으므로 어느 쪽으로도 말할 수 없습니다. 목록은 부록에 있습니다.
warnings: 이 보고서에 기대기 전에
all_answered: 모든 질문에 답이 있습니다.
standing:
  disputed: 자료가 엇갈리는 질문
  searched and not found: 검색으로 답을 찾지 못한 질문
  found but excluded: 찾은 답을 쓸 수 없었던 질문
  found but unread: 실마리는 있으나 확인하지 않은 질문
  never searched: 검색하지 않은 질문
standing_explained:
  disputed: 해당 구절은 위에 인용했습니다.
  searched and not found: >-
    검색으로는 답이 되는 문장을 찾지 못했습니다. 특히 넓은 질문에서는 검색이 답을
    놓칠 수 있습니다.
  found but excluded: 찾은 내용이 범위 밖이거나, 기각되었거나, 읽은 뒤에 바뀌었습니다.
  found but unread: 답이 될 만한 구절을 찾았으나 아직 채택한 것은 없습니다.
  never searched: 이 질문들에 대해서는 어떤 결론도 낼 수 없습니다.
plan_gaps_explained: 계획을 검토해 얻은 제안입니다. map은 계획을, axis는 그 항목을 뜻합니다.
ruled_out: 제외한 것
out_of_scope: "제외한 자료 {n}건: {reason}"
rejected_passages: "기각한 구절 {n}건: {reason}"
other_reasons: 그 밖의 이유
not_applicable: "{finding} 이 조사에는 해당하지 않습니다: {reason}"
denied: 조사 규칙에 따라 쓰거나 밝힐 수 없는 자료 {n}건.

method: 조사 방법
scouted: 검색 또는 목록 {n}개({lists})에서 {records}건을 모았습니다.
screened: 가능성이 높은 순서로 {n}건의 제목과 초록을 읽고 {kept}건을 남겼습니다. 읽지 않은 {unread}건은 제외한 것이 아닙니다.
screened_by_machines: 선별한 자료 중 {n}건은 AI 에이전트가 판단했습니다.
left_to_find: 읽지 않은 자료 중 남길 만한 것은 약 {n}건으로 추정되며, {most}건을 넘지 않을 가능성이 높습니다.
searchable: 검색할 수 있었던 전문은 {n}건이고, 초록만 검색한 자료는 {abstracts}건입니다.
searches: >-
  이 글들을 {n}번 검색했고, 그중 {against}번은 의문점이나 반대 근거를 찾는
  검색이었습니다. 마지막 검색일은 {day}입니다.
no_searches: 이 글들은 아직 검색하지 않았습니다.
how_claims_are_made: >-
  자료의 구절에 연결되었고 그 구절이 이후 바뀌지 않은 진술만 답에 실었습니다. 이는
  자료가 그렇게 말한다는 뜻이며, 사실임을 보증하지는 않습니다. 저자, 웹사이트,
  본문이 겹치지 않는 자료를 독립된 자료로 봅니다. 자료의 신뢰도는 분석가가 정하지
  않은 한 자료의 종류로 추정했습니다.
flow_title: 찾은 자료에서 사용한 자료까지
step: 단계
sources: 자료 수
flow:
  Scouted or added: 찾은 자료
  In scope: 범위 안
  Read: 일부라도 읽음
  Supporting: 답에 사용
  duplicate: 중복
  dropped: 제목·초록으로 제외
  dropped by an agent: AI 에이전트가 제외
  not screened: 미선별(제외 아님)
  ruled out: 제외
  out of scope: 범위 밖
  denied: 사용 금지
  not saved: 전문 미확보
  no usable content: 읽을 수 없음
  not read yet: 읽지 않음
  tied to no claim: 사용하지 않음
  conflicted: 불일치 미해결
  stale: 읽은 뒤 변경

references: 참고문헌
guessed_details: 이 가운데 {n}건은 저자와 연도 등을 기계가 파일에서 읽은 것이어서 불완전할 수 있습니다.
et_al: " 외"
no_date: 연도 미상
no_address: 기록된 주소가 없습니다.

appendix: 부록
how_it_stands: 연구의 현재 상태
count_decided: "{n}칸 중 {decided}칸이 결정되었습니다."
untouched: 아직 다루지 않은 질문
read_for_the_table: "표의 값을 찾으려고 기계가 읽은 문서: {n}건."
map: 계획의 세부 내용
axis: 항목
of_priority: "(우선순위: {level})"
priority: {critical: 필수, high: 높음, medium: 보통, low: 낮음}
coverage_title: 항목별, 종류별 자료 수
coverage_key: "“?”: 항목을 기계가 추정함. 주황색: 계획에 필요하지만 없는 종류."
themes_title: 분야의 주제와 이 조사의 주제
sources_of: “{axis}” 관련 자료 {n}건
and_more: 외 {n}건
by_question: 질문별 관련 자료
question: 질문
supported_by: 답의 근거
in_disagreement: 엇갈리는 자료
tasks: 작업 현황
phase:
  source-scout: 자료 찾기
  site-profile: 웹사이트 조사
  collection: 수집
  classification: 분류
  source-verification: 자료 확인
  fact-verification: 사실 확인
  drafting: 초안 작성
done: 완료
pending: 미완료
failed: 실패
review: 계획 검토 결과
finding_heading: 의심되는 공백
weight: 비중
finding: {blocking: 중대, major: 중요, minor: 경미, accepted: 감수함, not applicable: 해당 없음}
statements_heading: 출처가 필요한 진술
count: 건수
card_heading: 평가 대상
score_heading: 점수(10점 만점)
card:
  report: "보고서: 글과 논증의 수준"
  evidence: "근거: 자료가 뒷받침하는 정도"
  process: "과정: 조사의 꼼꼼함"
score: {not assessed: 평가하지 않음}
scored_by_a_model: 보고서 점수는 대화형 모델의 의견에 근거합니다.
cards_explained: >-
  각 점수는 가장 약한 부분의 점수이며, 세 점수를 평균하지 않습니다. 인용 {n}건 중
  {unchecked}건은 자료가 없어 확인하지 못했습니다.
doubtful: 가장 의심스러운 진술({n}건 중 {shown}건)
flagged_works: 철회되었거나, 찾을 수 없거나, 잘못 표기된 인용 문헌
works_not_asked: "조회하지 못한 인용 문헌: {n}건."
whole_report: 보고서 전체와 진술별 판정 및 인용
verdict:
  supported: 자료로 뒷받침됨
  partial: 자료로 일부만 뒷받침됨
  unsure: 확인되지 않음
  unsupported: 자료로 뒷받침되지 않음
  contradicted: 자료와 어긋남
  unchecked: 확인할 수 없었음
  uncited: 출처 없음
by_machine: 기계의 판정이므로 틀릴 수 있습니다.
by_person: 사람이 판정했습니다.
reopened: "재검토 필요: 사람의 판정은 {verdict}이었으나 사정이 바뀌었습니다({why})."
waived: 사람이 출처가 필요 없다고 판단함
on_the_part: “{text}” 부분
working: "계산: {steps}"
source_says: "자료의 원문: “{quote}”"
in_a_conflict: 자료끼리 엇갈리는 내용 중 한쪽에 근거하며, 이 차이는 아직 정리되지 않았습니다.
changes: 지난 실행 이후 바뀐 점
