# Criticism: a book, a film, a show or a fashion. It starts from the work and the writer's response; context comes second.
title: { en: Culture, zh: 文化评论 }
length: { zh: 2500-4500, en: 1500-2500 }
steps:
  - id: reading
    phase: { en: Planning, zh: 策划 }
    title: { en: Close reading, zh: 细读 }
    role: CloseReader
    goal: >-
      Describe what the work does and how, from the sources and the writer's own words. Name the details that
      need explaining, offer two or three readings of them, and ask the writer for their own response.
      Style references are not the work: where there are any, describe their voice in a short last section,
      quoting nothing.
    in: [sources, style]
    grant: [calculate, load_skill]
    out: { close_reading.md: document }
    gate: document

  - id: plan
    title: { en: Questions, zh: 追问 }
    role: CulturalHistorian
    goal: >-
      Plan the 3-4 research questions that would test the readings and place the work: what it descends from,
      how it was made and received, and what has been said of it already. Give each its search terms.
    in: [sources, reading]
    grant: [calculate, load_skill]
    out: { research_plan.md: plan }

  - id: context
    title: { en: Context, zh: 来龙去脉 }
    role: CulturalHistorian
    goal: >-
      Answer the one research question in this packet's item from verbatim excerpts, including those that cut
      against the favoured reading. Say what you could not find, and how far each source that you used can be
      trusted.
    each: question
    in: [sources, reading]
    grant: [web_search, fetch, calculate, load_skill]
    out: { evidence_map.md: evidence, annotated_bibliography.md: bibliography }

  - id: outline
    title: { en: Go or no-go, zh: 写不写 }
    role: ReviewsEditor
    goal: >-
      Recommend go or no-go: is there a judgement here that is the writer's own, and has not been made already?
      Then shape the piece around it, each chapter with its claim, budget, evidence and gaps, and the detail of
      the work on which it turns. Offer three titles and two decks.
    in: [sources, reading, context]
    grant: [calculate, load_skill]
    out: { detailed_outline.md: outline }
    gate: go-no-go

  - id: write
    phase: { en: Writing, zh: 写作 }
    title: { en: Chapters, zh: 分章写作 }
    role: Critic
    goal: >-
      Write the one chapter in this packet's item as finished prose, within its budget. Take up where the last
      chapter ended, and let the reader see the work before you judge it.
    each: chapter
    relay: true
    in: [sources, reading, outline, style]
    grant: [calculate, load_skill]
    out: { sections/: chapter }

  - id: join
    title: { en: First draft, zh: 合成初稿 }
    do: join

  - id: voice
    title: { en: Voice, zh: 润色 }
    role: VoiceAndStyle
    goal: >-
      Read the whole draft, then edit the one chapter in this packet's item so that the piece reads as one
      person's work, and that person is the writer. Change how things are said, never what a cited sentence
      claims, and keep the chapter within its budget.
    each: chapter
    in: [manuscript, reading, style]
    grant: [calculate, load_skill]
    out: { manuscript: edits }
    sensors: [drift]

  - together:
      - id: defence
        phase: { en: Review, zh: 审稿 }
        title: { en: For the work, zh: 替作品辩护 }
        role: Advocate
        goal: >-
          Answer the draft as someone who knows the work well and judges it the other way. Report what it
          misdescribes, what it leaves out, and where it claims to know a maker's mind or a whole public's.
        in: [sources, manuscript]
        grant: [calculate, load_skill]
        out: { advocate_report.md: findings }
      - id: facts
        title: { en: Fact check, zh: 事实核查 }
        role: FactChecker
        goal: >-
          Give every listed claim a verdict against the source that it cites, minding names, dates, editions and
          whose words a quotation is. A judgement of taste is not yours to check.
        each: unchecked-chapter
        in: [sources, manuscript]
        grant: [web_search, fetch, calculate, load_skill]
        out: { fact_check_report.md: verdicts }

  - id: decide
    title: { en: Decisions, zh: 审稿决策 }
    role: ReviewSynthesizer
    goal: >-
      Turn the reviewers' findings into one list that the writer can decide in ten minutes. Merge duplicates,
      show opposed advice as a conflict, give each item options that are ready to apply, and account for
      every finding.
    in: [sources, manuscript, defence, facts]
    grant: [calculate, load_skill]
    out: { review_action_items.md: actions }
    gate: review
    decision: revision_decision.md

  - id: apply
    title: { en: Chosen edits, zh: 应用修改 }
    do: apply-edits

  - id: revise
    title: { en: Revision, zh: 修订 }
    role: Critic
    goal: >-
      Carry out the instructions in this packet's item, which are the writer's decisions, by edits to that
      chapter. Do each of them, keep within any budget, and leave every other sentence as it is.
    each: instructed-chapter
    in: [sources, manuscript]
    grant: [calculate, load_skill]
    out: { manuscript: edits }

  - id: recheck
    title: { en: Recheck, zh: 复核 }
    role: FactChecker
    goal: >-
      The listed claims are new or have changed since the fact check. Give each a verdict against the source
      that it cites, judging the sentence as it now stands.
    each: unchecked-chapter
    in: [sources, manuscript]
    grant: [calculate, load_skill]
    out: { recheck_report.md: verdicts }

  - id: publish
    phase: { en: Publishing, zh: 发布 }
    title: { en: Last read, zh: 终审 }
    do: publish
    gate: publish
    back: revise
    again: defence

  - id: reflect
    phase: { en: Reflection, zh: 复盘 }
    title: { en: Lessons, zh: 经验沉淀 }
    role: ReflectionAgent
    goal: >-
      From what the writer said, edited, chose and rejected in this run, propose the few memory entries that
      would make their next piece better, each with its evidence. Propose none where the record shows nothing.
    in: [manuscript, record]
    grant: [calculate, load_skill]
    out: { memory_update_proposal.md: memory }
    gate: memory
