# Signs of a source's family, tried in order. `site` is matched against its address, `type` against the export's type.
families:
  - {family: standard, angle: origin_primary, type: '^stand', site: '(^|\.)(iso\.org|iec\.ch|ietf\.org|w3\.org|rfc-editor\.org|standards?\.)'}
  - {family: patent, angle: implementation_artifact, type: '^pat', site: '^patents?\.'}
  - {family: preprint, angle: academic_evidence, type: 'preprint|^unpb|posted', site: '(arxiv|biorxiv|medrxiv)\.org|ssrn\.com'}
  - {family: news, angle: comparative_industry, type: 'news|mgzn|magazine', site: '(^|\.)(news|reuters|bloomberg|bbc|nytimes|theguardian|techcrunch|ft)\.'}
  - {family: paper, angle: academic_evidence, type: '^j$|jour|jfull|article|conf|cpaper|proceedings|thes|dissert|review|논문|期刊', site: 'doi\.org|pubmed|ncbi\.nlm'}
  - {family: government, angle: origin_primary, type: 'govdoc|^stat$|legal|bill|government', site: '^[^/]*\b(gov|gouv|mil|go\.(kr|jp|id|th)|gc\.ca|europa\.eu|int)(\.[a-z]{2})?(/|$)|^gov\.'}
  - {family: book, angle: academic_evidence, type: 'book|chap'}
  - {family: report, angle: comparative_industry, type: 'rprt|report|보고서|报告'}
  - {family: dataset, angle: origin_primary, type: '^data', site: '^data\.|zenodo\.org|kaggle\.com'}
  - {family: code, angle: implementation_artifact, type: '^comp$|software', site: '^(github|gitlab|bitbucket|codeberg|sourceforge)\.|\.github\.io'}
  - {family: documentation, angle: implementation_artifact, type: 'manual', site: '^(docs|developers?|support)\.|readthedocs|/docs/'}
  - {family: encyclopedia, angle: '', type: 'encyc', site: 'wikipedia\.org|namu\.wiki|baike\.baidu'}
  - {family: forum, angle: practitioner_ops, site: '^(forums?|community|cafe)\.|reddit\.com|stack(overflow|exchange)|zhihu\.com|ycombinator'}
  - {family: blog, angle: practitioner_ops, type: 'blog', site: '(^|[./])blogs?[./]|medium\.com|substack\.com|tistory\.com|blogspot|wordpress\.com'}
  - {family: video, angle: practitioner_ops, type: 'video', site: 'youtube\.com|youtu\.be|vimeo\.com'}
# A title with one of these takes the critical angle, whatever its family.
critical: '\b(fail(ed|ures? of|ures)|criticis|critique|controvers|complain|lawsuit|recall(s|ed)|scandal|retract|pitfall|underperform|harms?\b)|논란|실패|비판|민원|争议|失败|批评|投诉'
derivative: '^(top|best|the) \d+ |^\d+ best |\b(round-?up|listicle)\b'
# These hosts list other people's work, so the journal stands for the site.
indexes: '(^|\.)(doi\.org|lens\.org|scopus\.com|embase\.com|ebscohost\.com|ovid\.com|openalex\.org|proquest\.com|webofscience\.com|ncbi\.nlm\.nih\.gov|cochranelibrary\.com|semanticscholar\.org|europepmc\.org)$'
# A document's authority is guessed from a worker's trust grade, else from its family.
authority_by_grade: {S: official, A: primary, B: reviewed, C: secondary, D: unknown}
authority_by_family: {government: official, standard: official, dataset: primary, patent: primary, paper: reviewed,
  preprint: secondary, news: secondary, encyclopedia: secondary, blog: secondary, forum: secondary, video: secondary}
