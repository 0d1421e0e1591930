# What the scouts leave out of a question and of an outline. A line break in a pattern counts for nothing.
# In double quotes, a backslash is doubled, and one that ends a line joins it to the next with nothing between.
english:
  question_words: how what why which when where who whom whose whether
  # A sentence that opens with one of these asks, even with no question mark. "May" and "Will" also open names.
  opening_verbs: is are was were do does did has have can could should would
  # Words such as not, no, without, before and under change the meaning, so they are not here.
  small_words: >-
    a an the am be been being had may might must shall will i me my we our you your it its they them their there this
    that these those any some of in on at to for from by with about into as than and or if so really actually
  # Kept with a capital inside a sentence, as in "Theresa May".
  names: may will who
  # Kept even where a whole question is typed in capitals.
  acronyms: IT WHO
  # "A" or "I" after one of these is a label, in either case.
  labelled: vitamin hepatitis influenza type class group phase stage grade series plan schedule annex war
korean:
  question_words: "왜|어떻게|어째서|어떤|어떠한|어느|무슨|몇|누가|과연|얼마나|어떤가요?\
    |어떠한가요?|어떨까요?|어때요?|뭔가요?|뭘까요?\n\
    |(무엇|뭐|누구|언제|어디|얼마)(이|을|를|가|에|에서|서|에게|으로|로|부터|까지\
    |인가요?|인지|일까요?|입니까|이?야|예요|죠)?"
  # No noun ends in one of these, so they show a question with no question mark.
  sure_endings: (는가|나요|습니까|입니까|합니까|됩니까|[할될을일]까요?|[인한은]가요|적인가)$
  endings: "((하|되|했|됐|하였|되었)?(는가|는지|나요|습니까|을까요?)|[인한은]가요?\
    |[일할될]까요?|[입합됩]니까|[하되]나|[하되]는)$"
  # What is left of a verb that only carries the question.
  light_verbs: 있 있는 있나 미치 미치는 끼치 주 받 수 것 할 해야 대해 대한 관한 정말
  particles: (에서는|에서|에게|에는|으로|이란|[은는이가을를의에와과란])$
  # Nouns that only seem to end in a particle or a question ending.
  nouns: "(주의|회의|어린이|고양이|원숭이|허가|휴가|효과|결과|성과|학과|[내외치]과\
    |[대교내]란|[상하]한가|할인가|^인가|^하나)$"
chinese:
  # 吗 and 呢 also stand inside words, such as 吗啡 (morphine) and 毛呢 (wool).
  question_words: "请问|請問|[为為]什[么麼]|什[么麼]是|[是有]?什[么麼][样樣]?的?|[为為]何\
    |[是有]?(如何|怎[么麼][样樣]?|怎[样樣])的?\n\
    |是否|能否|可否|是不是|有[没沒]有|能不能|会不会|會不會\
    |[有在是]?哪[些个個里裡种種]|[有是]?多少|有多大|[吗嗎]$|(?<![毛花])呢$"
# Sections that say nothing about the subject.
housekeeping: [
  references, see also, external links, external link, further reading, notes, footnotes, endnotes, citations, sources,
  bibliography, works cited, cited sources, general references, explanatory notes, notes and references,
  references and notes, references and further reading, gallery,
  각주, 주석, 주해, 내용주, 출처, 같이 보기, 함께 보기, 관련 항목, 관련 문서, 외부 링크,
  바깥 고리, 참고 문헌, 참고 자료, 참고, 참조, 더 읽을거리, 더 읽어보기, 추가 자료,
  갤러리,
  参见, 參見, 参看, 參看, 参阅, 參閱, 另见, 另見, 参考, 參考, 参考文献, 參考文獻,
  参考资料, 參考資料, 参考来源, 參考來源, 参考书目, 參考書目, 资料来源, 資料來源,
  外部链接, 外部鏈接, 外部连结, 外部連結, 外部连接, 外部連接, 注释, 注釋, 註釋, 注解,
  註解, 脚注, 腳註, 腳注, 备注, 備註, 延伸阅读, 延伸閱讀, 扩展阅读, 擴展閱讀, 相关条目,
  相關條目, 图集, 圖集,
  注釈, 出典, 脚注・出典, 関連項目, 外部リンク, 参考資料, 関連文献, 関連書籍, 参照, ギャラリー,
]
