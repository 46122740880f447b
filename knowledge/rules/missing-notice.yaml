category: missing-notice
rules:
  - id: dividend-notice
    title: 未提示红利不确定
    severity: medium
    products: [participating]
    citations:
      - insurance-sales-conduct-2023 22
      - advertising-law-2021 25
    explanation: 分红险的红利不保证，宣传时须提示保单利益不确定。
    suggestion: 在显著位置加上“未来的保单红利为非保证利益，其分配是不确定的，某些年度可能为零”。
    notice:
      - 红利|分红|保单利益|浮动部分|演示 ~~16 不确定|不保证|非保证|为零|为0|不固定|无法保证|不能保证|不作保证|不予保证|可能没有|不是保证|并非保证|不是固定|没有保证
      - 不保证|不承诺|非保证|不确定 ~4 红利|分红
    examples:
      violating: [这款分红险让您分享公司经营成果]
      lawful: [这款分红险让您分享公司经营成果。红利分配是不确定的。]
