# What exports call each field of a source, best name first. Letter case, spaces and punctuation don't count.
ris:
  title: [TI, T1, CT, BT, ST, TT]
  url: [UR, UL, LK, L2, L1]
  doi: [DO, DI, L3, M3]
  pmid: [PM, C5]
  abstract: [AB, N2]
  tags: [KW, K1]
  authors: [AU, A1]
  year: [PY, Y1, YR, DA]
  venue: [JF, T2, JO, JA, PB]
  language: [LA]
  record_type: [TY, RT]
pubmed:
  title: [TI, BTI, TT]
  doi: [LID, AID]
  pmid: [PMID]
  nct_id: [SI]
  abstract: [AB, OAB]
  tags: [OT, MH]
  authors: [FAU, AU]
  year: [DP]
  venue: [JT]
  language: [LA]
  record_type: [PT]
web-of-science:
  title: [TI]
  doi: [DI]
  pmid: [PM]
  abstract: [AB]
  tags: [DE, ID]
  authors: [AF, AU]
  year: [PY, EY]
  venue: [SO]
  language: [LA]
  record_type: [DT, PT]
endnote:
  title: [T]
  url: [U]
  doi: [R]
  abstract: [X]
  tags: [K]
  authors: [A]
  year: [D, "8"]
  venue: [J, B, I]
  language: [G]
  record_type: ["0"]
# Table headers, and the keys of BibTeX, CSL JSON and workers' inventories.
named:
  title: [title, source name, article title, document title, item title, primary title, study title, paper title,
    page title, display name, TI, name, headline, titel, titre, título, 제목, 논문명, 논문제목, 자료명, 서명, 이름,
    标题, 题名, 篇名, 名称, title题名, 標題]
  url: [url, source url, link, external url, source urls, primary location landing page url, article url,
    document url, web address, website, web link, hyperlink, urls, links, href, pdf link, howpublished, address,
    링크, 주소, 원문링크, 链接, 网址, url网址, 網址]
  doi: [doi, DI, item doi, doi link, digital object identifier]
  pmid: [pmid, pubmed id, medline pmid, ids pmid, PM]
  nct_id: [nct id, nct number, ctgov id, clinical trial numbers]
  abstract: [abstract, abstract note, description, summary, brief summary, AB, reason, snippet, excerpt, annotation,
    notes, note, comment, comments, 초록, 국문초록, 요약, 설명, 메모, 摘要, 简介, 描述, summary摘要]
  tags: [tags, keywords, author keywords, keyword, manual tags, domain tags, DE, index keywords, mesh terms,
    키워드, 주제어, 关键词, 标签, keyword关键词]
  authors: [authors, author, author names, author(s), creator, AU, 저자, 作者]
  year: [year, publication year, pub year, year published, PY, issued, date, publication date, date published,
    published, pubdate, 연도, 발행연도, 발행년도, 날짜, 年份, 年, 发表时间, 日期]
  venue: [venue, journal, source title, publication title, container title, journal/book, journaltitle, booktitle,
    publication, SO, 학술지명, 期刊]
  language: [language, language of original document, article language, LA, 언어, 语言]
  family: [family, source family, source type]
  angle: [angle, information angle]
  trust_grade: [trust grade, trust grade hint]
  temporal_position: [temporal position]
  derivative_risk: [derivative risk]
  source_role: [source role]
  record_type: [record type, item type, document type, publication type, entry type, type, DT, 유형, 类型]
  found_by: [found by]
  corrects: [corrects]
