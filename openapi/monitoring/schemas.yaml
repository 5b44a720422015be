MonitorType: { type: string, enum: [website, article, picture] }

MonitorStatus: { type: string, enum: [monitoring, ended] }

CheckInterval: { type: string, enum: [hourly, sixHourly, daily, weekly] }

FindingKind: { type: string, enum: [change, takeDown, comeback, copy] }

RunResult: { type: string, enum: [running, nothingNew, found, failed] }

Months: { type: integer, minimum: 1, maximum: 36, examples: [6] }

PageAddress:
  { type: string, format: link, minLength: 1, maxLength: 2000, examples: ['https://example.com/news'] }

Selector: { type: string, maxLength: 300, examples: ['#price'] }

Rules:
  {
    type: array,
    maxItems: 20,
    items: { type: string, minLength: 1, maxLength: 300, pattern: '\S', examples: [.sidebar] },
  }

Sources:
  { type: array, maxItems: 20, items: { $ref: '#/PageAddress' }, description: 'Sites, sitemaps and feeds.' }

PageBudget:
  {
    type: integer,
    minimum: 1,
    maximum: 10000,
    examples: [200],
    description: The most pages that one run asks for beyond its sources.,
  }

SearchKeywords:
  {
    type: string,
    maxLength: 100,
    examples: [示例],
    description: For the search engine. A picture needs them.,
  }

ArticleText: { type: string, format: multiline, minLength: 1, maxLength: 100000, examples: [文章正文……] }

Excerpt: { type: string, examples: [原文的一段。] }

Percentage: { type: integer, minimum: 0, maximum: 100, examples: [82] }

MonitoringOptions:
  type: object
  required: [hasSearch, maxPages]
  properties:
    hasSearch:
      { type: boolean, description: Whether the operator has set up a search engine., examples: [true] }
    maxPages: { $ref: '#/PageBudget' }

Monitor:
  type: object
  required:
    [
      id,
      name,
      type,
      status,
      months,
      interval,
      autoPreserve,
      isRunning,
      findingCount,
      failures,
      ignoreSelectors,
      ignoreTexts,
      sources,
      pageBudget,
      usesSearch,
      ownSites,
      actorName,
      endsAt,
      createdAt,
    ]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    type: { $ref: '#/MonitorType' }
    status: { $ref: '#/MonitorStatus' }
    months: { $ref: '../common/schemas.yaml#/Count' }
    interval: { $ref: '#/CheckInterval' }
    autoPreserve: { type: boolean }
    isRunning: { type: boolean, description: A run is under way or due. }
    findingCount: { $ref: '../common/schemas.yaml#/Count', description: Without those that are dismissed. }
    failures:
      { $ref: '../common/schemas.yaml#/Count', description: Checks that have failed in a row., examples: [0] }
    attestationId: { $ref: '../common/schemas.yaml#/Id', description: The evidence of what it watches for. }
    attestationNo: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    url: { $ref: '#/PageAddress' }
    selector: { $ref: '#/Selector' }
    ignoreSelectors: { $ref: '#/Rules' }
    ignoreTexts: { $ref: '#/Rules' }
    sources: { $ref: '#/Sources' }
    pageBudget: { $ref: '#/PageBudget' }
    usesSearch: { type: boolean }
    keywords: { $ref: '#/SearchKeywords' }
    ownSites: { $ref: '#/Sources' }
    actorName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    nextRunAt: { $ref: '../common/schemas.yaml#/Instant' }
    endsAt: { $ref: '../common/schemas.yaml#/Instant' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    updatedAt: { $ref: '../common/schemas.yaml#/Instant' }

MonitorList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Monitor' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

MonitorQuery:
  type: object
  additionalProperties: false
  properties:
    q: { type: string, maxLength: 200, examples: [示例] }
    type: { $ref: '#/MonitorType' }
    status: { $ref: '#/MonitorStatus' }
    sortType: { $ref: '../common/schemas.yaml#/SortType' }
    page: { $ref: '../common/schemas.yaml#/Page' }
    pageSize: { $ref: '../common/schemas.yaml#/PageSize' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    changedSince: { $ref: '../common/schemas.yaml#/ChangedSince' }

WatchableQuery:
  type: object
  additionalProperties: false
  required: [type]
  properties:
    type: { $ref: '#/MonitorType' }
    q: { type: string, maxLength: 200, examples: [示例] }
    page: { $ref: '../common/schemas.yaml#/Page' }
    pageSize: { $ref: '../common/schemas.yaml#/PageSize' }

NewWebsiteMonitor:
  type: object
  description: It needs url or attestationId.
  x-shown: [url]
  additionalProperties: false
  required: [months, interval]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    url: { $ref: '#/PageAddress' }
    attestationId: { $ref: '../common/schemas.yaml#/Id' }
    selector: { $ref: '#/Selector', description: CSS for the part to watch. The whole page unless given. }
    ignoreSelectors: { $ref: '#/Rules' }
    ignoreTexts: { $ref: '#/Rules', description: A line that holds one of these is left out. }
    months: { $ref: '#/Months' }
    interval: { $ref: '#/CheckInterval' }
    autoPreserve:
      { type: boolean, description: "Captures the page now, and each finding, at the day's price." }
    caseId:
      {
        $ref: '../cases/schemas.yaml#/CaseId',
        description: 'Its captures are filed in it. Unless given, a case of the watched evidence.',
      }

NewArticleMonitor:
  type: object
  description: 'It needs one of text, url and attestationId, and somewhere to look.'
  x-shown: [url, sources]
  additionalProperties: false
  required: [name, months, interval]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    text: { $ref: '#/ArticleText' }
    url: { $ref: '#/PageAddress' }
    attestationId: { $ref: '../common/schemas.yaml#/Id' }
    sources: { $ref: '#/Sources' }
    pageBudget: { $ref: '#/PageBudget' }
    usesSearch: { type: boolean }
    keywords: { $ref: '#/SearchKeywords' }
    ownSites: { $ref: '#/Sources', description: Nothing at or under these addresses is a finding. }
    months: { $ref: '#/Months' }
    interval: { $ref: '#/CheckInterval' }
    autoPreserve: { type: boolean }
    caseId:
      {
        $ref: '../cases/schemas.yaml#/CaseId',
        description: 'Its captures are filed in it. Unless given, a case of the watched evidence.',
      }

NewPictureMonitor:
  type: object
  description: 'It needs pictureId or attestationId, and somewhere to look.'
  x-shown: [attestationId, sources]
  additionalProperties: false
  required: [name, months, interval]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    pictureId: { $ref: '../common/schemas.yaml#/Id', description: From uploadPicture. }
    attestationId: { $ref: '../common/schemas.yaml#/Id' }
    sources: { $ref: '#/Sources' }
    pageBudget: { $ref: '#/PageBudget' }
    usesSearch: { type: boolean }
    keywords: { $ref: '#/SearchKeywords' }
    ownSites: { $ref: '#/Sources' }
    months: { $ref: '#/Months' }
    interval: { $ref: '#/CheckInterval' }
    autoPreserve: { type: boolean }
    caseId:
      {
        $ref: '../cases/schemas.yaml#/CaseId',
        description: 'Its captures are filed in it. Unless given, a case of the watched evidence.',
      }

MonitorChanges:
  type: object
  description: What is left out stays. Changing a website's part or rules starts its comparison afresh.
  additionalProperties: false
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    interval: { $ref: '#/CheckInterval' }
    autoPreserve: { type: boolean }
    selector: { $ref: '#/Selector' }
    ignoreSelectors: { $ref: '#/Rules' }
    ignoreTexts: { $ref: '#/Rules' }
    sources: { $ref: '#/Sources' }
    pageBudget: { $ref: '#/PageBudget' }
    usesSearch: { type: boolean }
    keywords: { $ref: '#/SearchKeywords' }
    ownSites: { $ref: '#/Sources' }

MonitorExtension:
  type: object
  additionalProperties: false
  required: [months]
  properties:
    months: { $ref: '#/Months' }

MonitorContent:
  type: object
  required: [hasPicture, isPreserved, restless]
  properties:
    text: { $ref: '#/Excerpt', description: "The article, or the page's text as it is compared." }
    hasPicture: { type: boolean, description: getMonitorPicture has it. }
    isPreserved:
      { type: boolean, description: The monitor's own evidence is sealed and has not been deleted. }
    restless:
      {
        type: array,
        items: { $ref: '#/Excerpt' },
        description: Samples of the parts that are left out because they change at every load.,
      }

Passage:
  type: object
  description: "The original and its copy, or a page's old and new text. One side is empty for what was added or removed."
  required: [before, after]
  properties:
    before: { $ref: '#/Excerpt' }
    after: { $ref: '#/Excerpt' }
    item:
      $ref: '#/Excerpt'
      description: The line that names whose text it is, if that text also stands elsewhere on the page, as a swapped price does.

Finding:
  type: object
  required:
    [
      id,
      monitorId,
      kind,
      url,
      title,
      foundAt,
      isDismissed,
      passages,
      passageCount,
      isOutdated,
      hasBefore,
      hasAfter,
    ]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    monitorId: { $ref: '../common/schemas.yaml#/Id' }
    kind: { $ref: '#/FindingKind' }
    url: { $ref: '#/PageAddress' }
    title: { $ref: '#/Excerpt' }
    foundAt: { $ref: '../common/schemas.yaml#/Instant' }
    isDismissed: { type: boolean }
    passages: { type: array, items: { $ref: '#/Passage' }, description: At most 100. }
    passageCount: { $ref: '../common/schemas.yaml#/Count' }
    copiedPercent:
      { $ref: '#/Percentage', description: 'Of the article, counting what is the same word for word.' }
    similarity: { $ref: '#/Percentage', description: How well the pictures' detail agrees. }
    isMirrored: { type: boolean }
    pictureUrl: { $ref: '#/PageAddress' }
    beforeAt:
      { $ref: '../common/schemas.yaml#/Instant', description: When the page was seen as it was before. }
    isOutdated:
      { type: boolean, description: 'The page has changed again, so a capture would not show this.' }
    hasBefore: { type: boolean }
    hasAfter: { type: boolean }
    evidence: { $ref: '../evidence/schemas.yaml#/Attestation' }
    earlierEvidenceId:
      {
        $ref: '../common/schemas.yaml#/Id',
        description: A sealed capture that shows the page as it was before this finding.,
      }
    problem: { $ref: '../common/schemas.yaml#/Text', description: Why it was not preserved., examples: [] }

FindingList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Finding' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

FindingQuery:
  type: object
  additionalProperties: false
  required: [id]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id', description: The monitor. }
    isDismissed: { type: boolean }
    page: { $ref: '../common/schemas.yaml#/Page' }
    pageSize: { $ref: '../common/schemas.yaml#/PageSize' }

FindingChoice:
  type: object
  additionalProperties: false
  required: [findingIds]
  properties:
    findingIds:
      {
        type: array,
        minItems: 1,
        maxItems: 100,
        uniqueItems: true,
        items: { $ref: '../common/schemas.yaml#/Id' },
      }

FindingSide: { type: string, enum: [before, after] }

Coverage:
  type: object
  description: 'What a run read, and what it did not.'
  required: [pages, pictures, unchanged, forbidden, unreadable, cut, empty, waiting, notes]
  properties:
    pages: { $ref: '../common/schemas.yaml#/Count', description: 'Read, or confirmed unchanged.' }
    pictures: { $ref: '../common/schemas.yaml#/Count' }
    unchanged: { $ref: '../common/schemas.yaml#/Count' }
    forbidden: { $ref: '../common/schemas.yaml#/Count', description: By robots.txt. }
    unreadable: { $ref: '../common/schemas.yaml#/Count' }
    cut: { $ref: '../common/schemas.yaml#/Count', description: Pages of which only the beginning was read. }
    empty:
      {
        $ref: '../common/schemas.yaml#/Count',
        description: 'Pages that show nothing, as one does that needs its scripts.',
      }
    waiting:
      { $ref: '../common/schemas.yaml#/Count', description: "Known, but beyond this run's budget or time." }
    searchResults: { $ref: '../common/schemas.yaml#/Count' }
    notes:
      {
        type: array,
        items: { $ref: '../common/schemas.yaml#/Text' },
        description: What went wrong with a source or the search.,
      }

MonitorRun:
  type: object
  required: [id, startedAt, result, findingCount]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    startedAt: { $ref: '../common/schemas.yaml#/Instant' }
    result: { $ref: '#/RunResult' }
    findingCount: { $ref: '../common/schemas.yaml#/Count' }
    problem: { $ref: '../common/schemas.yaml#/Text', examples: [] }
    coverage: { $ref: '#/Coverage' }

MonitorRunList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/MonitorRun' } }
    total: { $ref: '../common/schemas.yaml#/Count' }
