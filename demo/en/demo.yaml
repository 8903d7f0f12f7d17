topic: "Are we stuck with the wrong keyboard? What QWERTY does and does not prove about markets"
length: 800-1000
notice: >-
  A model's recorded words, through the real checks. One wrong figure in the second chapter, and its repair, were
  planted for the demo. The reviewers' conflict is their own.
planted: { right: over 25 days, wrong: over 45 days }
