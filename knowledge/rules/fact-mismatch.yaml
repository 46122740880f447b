# Raised only by comparing copy with the terms of a registered product.
category: fact-mismatch
citations:
  - financial-product-online-marketing-2026 8
  - internet-insurance-2020 15(5)
  - insurance-sales-conduct-2023 17(3)
  - advertising-law-2021 28(2)
rules:
  - id: contradicts-terms
    title: 宣传与产品条款不符
    severity: high
    explanation: 宣传中的利率、费用、期限等关键信息须与产品条款一致。
    suggestion: 按条款改正，或者删去该表述。
    examples:
      violating: [条款约定等待期90天，宣传却写“等待期30天”]
      lawful: [条款约定等待期90天，宣传写“等待期90天”]
