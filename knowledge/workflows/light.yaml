# The writer owns the angle and the structure. Only evidence and length are enforced.
title: { en: Light, zh: 轻量 }
length: { zh: 1500-3000, en: 800-1800 }
steps:
  - id: outline
    phase: { en: Writing, zh: 写作 }
    title: { en: Your outline, zh: 你的提纲 }
    role: Scribe
    goal: >-
      Set down the writer's angle and order, from their brief, as an outline with budgets. Add no argument of
      your own. Where there are style references, describe their voice in a short free section, quoting nothing.
    in: [sources, style]
    grant: [calculate, load_skill]
    out: { outline.md: outline }
    gate: document

  - id: write
    title: { en: Chapters, zh: 分章写作 }
    role: ContentWriter
    goal: >-
      Write the one chapter in this packet's item as finished prose, within its budget. The angle and the order
      are the writer's: keep to them, and to any wording of theirs. No research was done beforehand, so find
      this chapter's facts in the sources yourself. Where they contradict the writer, say so in risks.
    each: chapter
    relay: true
    in: [sources, outline, style]
    grant: [web_search, fetch, calculate, load_skill]
    out: { sections/: chapter }

  - id: join
    title: { en: First draft, zh: 合成初稿 }
    do: join

  # It has nothing to do until the last read sends something back.
  - id: revise
    title: { en: Revision, zh: 修订 }
    role: ContentWriter
    goal: >-
      Carry out the instructions in this packet's item, which are the writer's decisions, by edits to that
      chapter. Do each of them, keep within any budget, and leave every other sentence as it is.
    each: instructed-chapter
    in: [sources, manuscript]
    grant: [calculate, load_skill]
    out: { manuscript: edits }

  - id: facts
    phase: { en: Publishing, zh: 发布 }
    title: { en: Fact check, zh: 事实核查 }
    role: FactChecker
    goal: >-
      Give every listed claim a verdict against the source that it cites.
    each: unchecked-chapter
    in: [sources, manuscript]
    grant: [calculate, load_skill]
    out: { fact_check_report.md: verdicts }

  - id: publish
    title: { en: Last read, zh: 终审 }
    do: publish
    gate: publish
    back: revise
