# A company, a market or a policy, argued from its numbers. The sums are approved before a word is written.
title: { en: Finance, zh: 财经分析 }
length: { zh: 3000-5000, en: 1800-3000 }
steps:
  - id: thesis
    phase: { en: Planning, zh: 策划 }
    title: { en: Thesis, zh: 核心判断 }
    role: MarketAnalyst
    goal: >-
      Say what is commonly believed about this subject, where that may be wrong, and the two or three numbers
      that would settle it. Then plan the 3-5 research questions that bring back those numbers and their
      context, each with its search terms.
    in: [sources]
    grant: [calculate, load_skill]
    out: { thesis.md: document, research_plan.md: plan }
    gate: document

  - id: research
    title: { en: Filings and data, zh: 财报与数据 }
    role: FilingsReader
    goal: >-
      Answer the one research question in this packet's item from verbatim excerpts, each figure with its
      period, unit, scope and basis. Include what cuts against the thesis. Say what is not disclosed, and how
      far each source that you used can be trusted.
    each: question
    in: [sources, thesis]
    grant: [web_search, fetch, calculate, load_skill]
    out: { evidence_map.md: evidence, annotated_bibliography.md: bibliography }

  - id: sums
    title: { en: Calculations, zh: 测算 }
    role: FinancialModeller
    goal: >-
      Work out, with calculate, the few figures that decide the thesis and that no source states. Give each with
      its key, its inputs, what it means and what would overturn it, and say whether the thesis survives.
    in: [sources, thesis, research]
    grant: [calculate, load_skill]
    out: { calculations.md: document }
    gate: document

  - id: outline
    title: { en: Go or no-go, zh: 写不写 }
    role: MarketAnalyst
    goal: >-
      Recommend go or no-go from the evidence and the calculations. Then outline the piece that they support,
      each chapter with its claim, budget, evidence and gaps, and the keys of the calculations that it uses.
      Offer three titles and two decks. Chapters are written from this file and the calculations alone.
      Where there are style references, describe their voice in a short free section, quoting nothing.
    in: [thesis, research, sums, style]
    grant: [calculate, load_skill]
    out: { detailed_outline.md: outline }
    gate: go-no-go

  - id: write
    phase: { en: Writing, zh: 写作 }
    title: { en: Chapters, zh: 分章写作 }
    role: FinanceWriter
    goal: >-
      Write the one chapter in this packet's item as finished prose, within its budget. Take up where the last
      chapter ended, cite each calculation by its key, and leave later chapters their own figures.
    each: chapter
    relay: true
    in: [sources, sums, outline, style]
    grant: [calculate, load_skill]
    out: { sections/: chapter }

  - id: join
    title: { en: First draft, zh: 合成初稿 }
    do: join

  - together:
      - id: audit
        phase: { en: Review, zh: 审稿 }
        title: { en: Audit, zh: 数字审计 }
        role: NumbersAuditor
        goal: >-
          Audit what the draft does with its figures: the arithmetic, the periods, units and bases compared, and
          whether each number bears the sentence that it is in.
        in: [sources, manuscript, sums]
        grant: [calculate, load_skill]
        out: { audit_report.md: findings }
      - id: facts
        title: { en: Fact check, zh: 事实核查 }
        role: FactChecker
        goal: >-
          Give every listed claim a verdict against the source that it cites, minding period, currency, scale
          and whether the figure is reported, adjusted or forecast. For the one or two that the argument rests
          on, look for a second, independent source.
        each: unchecked-chapter
        in: [sources, manuscript]
        grant: [web_search, fetch, calculate, load_skill]
        out: { fact_check_report.md: verdicts }
      - id: contra
        title: { en: The other side, zh: 对手盘 }
        role: Counterparty
        goal: >-
          Take the other side of the draft, as someone with money on it would. Report the assumption that the
          conclusion cannot do without, the disclosures that it passes over, and any sentence that reads as
          advice or accuses a named party.
        in: [sources, manuscript]
        grant: [calculate, load_skill]
        out: { counterparty_report.md: findings }

  - id: decide
    title: { en: Decisions, zh: 审稿决策 }
    role: ReviewSynthesizer
    goal: >-
      Turn the reviewers' findings into one list that the writer can decide in ten minutes. Merge duplicates,
      show opposed advice as a conflict, give each item options that are ready to apply, and account for
      every finding.
    in: [sources, manuscript, audit, facts, contra]
    grant: [calculate, load_skill]
    out: { review_action_items.md: actions }
    gate: review
    decision: revision_decision.md

  - id: apply
    title: { en: Chosen edits, zh: 应用修改 }
    do: apply-edits

  - id: revise
    title: { en: Revision, zh: 修订 }
    role: FinanceWriter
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
    again: audit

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
