# Three reviews of the writer's own draft, then revision and publishing. The format is in docs/workflows.md.
# Steps with the same grant have the same tools, and so share a cached prompt.
title: { en: Review my draft, zh: 审我的稿 }
steps:
  - id: import
    phase: { en: Review, zh: 审稿 }
    title: { en: Your draft, zh: 导入稿件 }
    do: import-draft

  - together:
      - id: red
        title: { en: Red team, zh: 红队 }
        role: RedTeam
        goal: >-
          Attack the writer's own draft as its ablest opponent would. Report false causes, hidden assumptions,
          contradictions between chapters, and the strongest opposing case that goes unanswered. The fact check
          covers sentences that cite a source or give a figure or quotation, so test other statements of fact yourself.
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
          Referee the writer's own draft, as the piece that it sets out to be: what it adds, whether its ideas
          do any work, which rival view or body of evidence is missing, and whether the space goes where the
          argument needs it.
        in: [sources, manuscript]
        grant: [calculate, load_skill]
        out: { peer_review_report.md: findings }

  - id: decide
    title: { en: Decisions, zh: 审稿决策 }
    role: ReviewSynthesizer
    goal: >-
      Turn the reviewers' findings into one list that the writer can decide in ten minutes. Merge duplicates,
      show opposed advice as a conflict, give each item options that are ready to apply, and account for
      every finding. The draft is the writer's own, so word each edit in their voice.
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
