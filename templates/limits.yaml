# A claim put so that no limit can stand beside it, by its language. kit/judge/limits.py finds a dropped limit by these.
# The mean of two wordings is steadier than either.
outright:
  en: ["It is a proven fact that {}.", "It is a proven fact that {} in the real world, no matter what."]
  ko: ["실제로 확실히 {}.", "어떤 경우에도 실제로 {}. 이는 입증된 사실이다."]
  zh: ["{}，这已得到证实。", "事实已经证明，在现实中无论如何，{}。"]
# A sentence that opens so is about the one before it, or turns against it. With no model, that stops a pass.
points_back: |-
  ^\W*((this|that|these|those|such|but|however|yet|still)\b|이는|이것|이러한|다만|단,|그러나|하지만|这|但|不过|然而|上述)
# Limits that are plain enough to name, which makes the verdict `partial`. Any other makes it `unsure`, so this list
# need not grow.
# `kept_by` shows that the claim holds back too. `governs` says where the words that it limits stand: just after it,
# just before it, or anywhere in the sentence. A line break in a pattern counts for nothing.
# In double quotes, a backslash is doubled, and one that ends a line joins it to the next with nothing between.
limits:
  - kind: hedge
    governs: after
    sign: |-
      \b((?-i:may|might|could)|possibly|perhaps|probably|potentially|sometimes|in (some|most) cases|(un)?likely to
      |(appear|seem)(s|ed)? to
      |(is|are|was|were|be|been) (\w+ )?(linked|associated|correlated) (to|with)|(nearly|almost) (all|every))\b|可能|或许|也许
    kept_by: &holds_back |-
      \b(may|might|can|could|would|possib\w+|perhaps|probabl\w+|potential\w*|(un)?likel\w+|appear\w*|seem\w*
      |link\w*|associat\w+|correlat\w+|relat\w+|suggest\w*|expect\w*|risks?|believ\w+|thought|nearly|almost|most|some)\b
      |\b(sometimes|often|usually|cases)\b
      |可能|或许|也许|有望|预计|가능|추정|수도? 있|보인|전망|예상
  - kind: hedge
    governs: before
    sign: '가능성이|수도 있|것으로 (추정|보인)\w*'
    kept_by: *holds_back
  - kind: attribution
    governs: after
    sign: '\b((claim|allege)(s|ed|d)? that|allegedly|reportedly|supposedly|rumou?red)\b|声称|据传'
    kept_by: '\b(claim\w*|alleg\w+|report\w*|suppos\w+|rumou?r\w*|sa(y|ys|id)|according|argu\w+|accus\w+|believ\w+)\b|称|据'
  - kind: exception
    governs: sentence
    sign: |-
      (\b(except|with the exception of|apart from|excluding)|(?<=\ball )(\w+ ){0,3}but(?= (one|two|three|\d|a few|the)\b))
      \b([^,.;:()]|[.,](?=\d)){1,60}|\w+[을를] (제외|빼고)\w*|除了?[^，。；]{1,20}外
    kept_by: '\b(except\w*|apart from|exclud\w+|all (\w+ ){0,3}but|most|nearly|almost|other)\b|제외|빼고|대부분|除|大多'
  - kind: condition
    governs: sentence
    sign: |-
      \b(only (if|when|where|in|for|among)|unless|provided that|as long as|assuming)\b([^,.;:()]|[.,](?=\d)){1,60}
      |\w+ (경우|때)에만|只有[^，。；]{1,20}|除非[^，。；]{1,20}
    kept_by: &conditional '\b(if|when|where|unless|provided|as long as|assum\w+|only|can|may|could|would)\b|경우|때|면 |如果|只有|除非|时'
# A sentence that opens so holds only under the one before it.
leans_on_the_last: |-
  ^\W*((in|under|with|on) (that|this|such|these|those) (a )?(case|scenario|condition|assumption|circumstance)s?
  |if so|only then|이 경우|그 경우|이러한 조건|在这种情况下|在此条件下)
# A sentence with one of these may limit the next, so it is quoted with it.
sets_a_condition: |-
  \b(if|unless|(?<!not )only|provided|assum\w+|suppos\w+|except\w*|exclud\w+|(limited|restricted|confined) to|scenario
  |simulat\w+|in (mice|rats|vitro|the lab\w*))\b|경우|조건|가정|한정|如果|假设|仅|条件
conditional: *conditional
# A claim that allows no exception needs a passage that allows none, in any of the words of `as_strong`.
absolute: '\b(eliminat\w+|eradicat\w+|guarantee\w*|cure[sd]|always|all|every(one|body)?|entirely|completely)\b|모든|항상|완전히|所有|总是|完全'
as_strong: "\\b(eliminat\\w+|eradicat\\w+|remov\\w+|guarantee\\w*|ensur\\w+|cure[sd]?|always|all|every\\w*|each|any\
  |both|entire\\w*|whole\n\
  |complete\\w*|ful+y|total\\w*|solely|only|never|no|none|without|100)\\b|모[든두]|항상|언제나|완전\
  |전[부체원]|마다|누구|所有|总是|完全|全|每|都"
