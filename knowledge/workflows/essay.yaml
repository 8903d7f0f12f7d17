# From a topic to a published piece, through seven gates. The format is in docs/workflows.md.
# Steps with the same grant have the same tools, and so share a cached prompt.
title: { en: Essay, zh: 长文 }
length: { zh: 7000-10000, en: 4000-6000 }
steps:
  - id: audience
    phase: { en: Planning, zh: 策划 }
    title: { en: Reader, zh: 读者 }
    role: AudienceAnalyst
    goal: >-
      Describe the one reader this piece is for: what they believe now, where they will resist, and what they
      can say afterwards. Ask the writer for the angle and the experience that only they have.
    in: [style]
    grant: [calculate, load_skill]
    out: { audience_profile.md: document }
    gate: document

  - id: frame
    title: { en: Question and frame, zh: 问题与框架 }
    role: PoliticalTheorist
    goal: >-
      Turn the topic into a question that evidence could answer either way. Set out the rival explanations,
      choose a frame and say what would refute it. Then plan the 3-6 research questions that decide between
      the rivals, each with its search terms.
    in: [sources, audience]
    grant: [calculate, load_skill]
    out: { theoretical_framework.md: document, research_plan.md: plan }
    gate: document

  - id: research
    title: { en: Research, zh: 调研 }
    role: ResearchAnalyst
    goal: >-
      Answer the one research question in this packet's item, from verbatim excerpts, including those that
      cut against the frame. Say what you could not find, and how far each source that you used can be trusted.
    each: question
    in: [sources, frame]
    grant: [web_search, fetch, calculate, load_skill]
    out: { evidence_map.md: evidence, annotated_bibliography.md: bibliography }

  - id: outline
    title: { en: Go or no-go, zh: 写不写 }
    role: ResearchAnalyst
    goal: >-
      Recommend go or no-go, answering four questions: is there enough substance, has it been said well
      already, does it fit the length, is the angle the writer's own? Then outline the piece that the evidence
      supports, each chapter with its claim, budget, evidence and gaps. With no-go, outline the narrower piece
      that could be written, or else the intended one with its gaps.
    in: [audience, frame, research]
    grant: [calculate, load_skill]
    out: { detailed_outline.md: outline }
    gate: go-no-go

  - id: narrative
    phase: { en: Writing, zh: 写作 }
    title: { en: Blueprint, zh: 叙事蓝图 }
    role: NarrativeStrategist
    goal: >-
      The writer has decided to go on. Turn the outline into the reader's journey, within the whole budget:
      each chapter's opening, turn, evidence and hand-over, what to leave unsaid, and three titles and two
      decks. Chapters are written from this file without the framework or the first outline, so it must carry
      the whole argument.
    in: [sources, audience, frame, research, outline]
    grant: [calculate, load_skill]
    out: { argument_structure.md: outline }
    gate: document

  - id: write
    title: { en: Chapters, zh: 分章写作 }
    role: ContentWriter
    goal: >-
      Write the one chapter in this packet's item as finished prose, within its budget. Take up where the last
      chapter ended, make this chapter's case from its evidence, and leave later chapters their own material.
    each: chapter
    relay: true
    in: [sources, audience, narrative, style]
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
    in: [manuscript, audience, style]
    grant: [calculate, load_skill]
    out: { manuscript: edits }
    sensors: [drift]

  - together:
      - id: red
        phase: { en: Review, zh: 审稿 }
        title: { en: Red team, zh: 红队 }
        role: RedTeam
        goal: >-
          Attack the argument as its ablest opponent would. Report false causes, hidden assumptions, figures
          that do not bear what is put on them, contradictions between chapters, and the strongest opposing
          case that goes unanswered.
        in: [sources, manuscript]
        grant: [calculate, load_skill]
        out: { red_team_report.md: findings }
      - id: facts
        title: { en: Fact check, zh: 事实核查 }
        role: FactChecker
        goal: >-
          Give every listed claim a verdict against the source that it cites. For the one or two that the
          argument rests on, look for a second, independent source.
        each: unchecked-chapter
        in: [sources, manuscript]
        grant: [web_search, fetch, calculate, load_skill]
        out: { fact_check_report.md: verdicts }
      - id: peer
        title: { en: Peer review, zh: 同行评议 }
        role: PeerReviewer
        goal: >-
          Referee the draft: what it adds, whether its frame does any work, which rival view or body of
          evidence is missing, and whether the space goes where the argument needs it.
        in: [sources, manuscript, frame]
        grant: [calculate, load_skill]
        out: { peer_review_report.md: findings }

  - id: decide
    title: { en: Decisions, zh: 审稿决策 }
    role: ReviewSynthesizer
    goal: >-
      Turn the reviewers' findings into one list that the writer can decide in ten minutes. Merge duplicates,
      show opposed advice as a conflict, give each item options that are ready to apply, and account for
      every finding.
    in: [sources, manuscript, red, facts, peer]
    grant: [calculate, load_skill]
    out: { review_action_items.md: actions }
    gate: review
    decision: revision_decision.md

  - id: apply
    title: { en: Chosen edits, zh: 应用修改 }
    do: apply-edits

  - id: revise
    title: { en: Revision, zh: 修订 }
    role: ContentWriter
    goal: >-
      Carry out the instructions in this packet's item, which are the writer's decisions, by edits to that
      chapter. Do each of them, keep within any budget, and leave every other sentence as it is.
    each: instructed-chapter
    in: [manuscript]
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
    again: red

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
