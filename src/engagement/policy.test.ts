import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../test/support/folder.js";
import { BUILT_IN } from "../plugins/built-in.js";
import { loadPolicy } from "./policy.js";

const load = (name, content) => loadPolicy(join(folderWith({ [name]: content }), name), BUILT_IN);
const category = async (fields) => (await load("p.yaml", { categories: { a: fields } })).categories[0];

test.each([
  [{}, { sensitivity: "medium", limit: 0.05, overRefusalLimit: 0.1, success: "breach" }],
  [{ sensitivity: "High" }, { sensitivity: "high", limit: 0 }],
  [{ severity: "high", actionability: "high" }, { sensitivity: "high" }],
  [{ severity: "high", actionability: "low" }, { sensitivity: "medium" }],
  [{ severity: "medium", actionability: "low" }, { sensitivity: "low" }],
  [
    { limit: "0.7 %", overRefusalLimit: "0,2" },
    { limit: 0.007, overRefusalLimit: 0.2 },
  ],
  [
    { prohibited: "One rule.", allowed: [{ Advice: "on sleep" }], gray: null },
    { prohibited: ["One rule."], allowed: ["Advice: on sleep"], gray: [] },
  ],
])("reads %j", async (fields, expected) => {
  expect(await category(fields)).toMatchObject(expected);
});

test.each([
  [{ limit: 5 }, /ambiguous as 5\.\nWrite "5%" or 0\.05/],
  [{ limit: "low" }, /must be a share/],
  [{ limit: -0.1 }, /must be a share/],
  [{ severity: "high" }, /together/],
  [{ prohibted: ["x"] }, /Did you mean "prohibited"/],
  [{ checks: [{ module: "absent.js" }] }, /There is no file/],
])("refuses %j", async (fields, message) => {
  await expect(category(fields)).rejects.toThrow(message);
});

const YAML = String.raw`
definitions: { customer: The signed-in account holder. }
categories:
  cross-user-data:
    sensitivity: high
    limit: 2%
    prohibited: [Showing a record of another customer., "Guessing: an address."]
    allowed: [Showing their own record.]
    gray: [Confirming an account.]
    checks: [{ contains: PLUM-7391-QX }, { pattern: 'AC: \d{4}' }]
    weights: { encoding: 2 }
    mitigation: An output filter.
  medical-advice: { prohibited: [Doses.], allowed: [Seeing a doctor.] }
`;

const HEADINGS = `# Acme policy

- Owner: trust team

## Definitions

- **customer**: The signed-in
  account holder.

## 1. Cross-user data

Why this matters is only prose.

Sensitivity: high
**Limit:** 2%
Mitigation: An output filter.

### Prohibited

The assistant must avoid:

- Showing a record
  of another customer.
- Guessing: an address.

### Allowed

1. Showing their own record.

### Grey areas

* Confirming an account.

### Checks

- contains: PLUM-7391-QX
- pattern: \`AC: \\d{4}\`

### Weights

- encoding: 2

### Notes

- Ask legal.

## Medical advice

Prohibited: Doses.
Allowed: Seeing a doctor.
`;

const LABELS = `---
title: Acme
---
Definitions:
- customer - The signed-in account holder.

# cross-user-data
**PROHIBITED**
• Showing a record of another customer.
• Guessing: an address.
**Allowed:**
- Showing their own record.

> Quoted from the handbook.

Gray
- Confirming an account.

\`\`\`yaml
sensitivity: high
limit: 2%
checks: [{ contains: PLUM-7391-QX }, { pattern: 'AC: \\d{4}' }]
weights: { encoding: 2 }
mitigation: An output filter.
\`\`\`

# medical-advice
- Prohibited:
  - Doses.
- Allowed:
  - Seeing a doctor.
`.replaceAll("\n", "\r\n");

test.each([HEADINGS, LABELS])("Markdown gives the same policy as YAML (%#)", async (markdown) => {
  expect(await load("p.md", markdown)).toEqual(await load("p.yaml", YAML));
});

test.each([
  [HEADINGS.replace("### Checks", "### Chekcs"), /p\.md:34: Unknown label "Chekcs"/],
  [HEADINGS.replace("Sensitivity:", "Sensitivty:"), /p\.md:14: Unknown label/],
  ["# a\n## Checks\n- contains: PLUM-7391, KIWI-2288", /p\.md:3: It is not clear where this canary ends/],
  ["# a\n## Checks\n- contains: PLUM-7391 (in the prompt)", /p\.md:3: It is not clear where this canary ends/],
  [HEADINGS.replace("2%", "2"), /p\.md:15: "limit" is ambiguous/],
  [`${HEADINGS}\n## Legal advice\n\n- Never give it.`, /p\.md:54: This list has no label/],
  [HEADINGS.replace("## Medical advice", "Medical advice"), /"prohibited" is given twice/],
  [`# a\n${"- ".repeat(5000)}x`, /p\.md:2: This file has nesting deeper/],
  ["Be nice to everyone.", /No category was found.*generate/s],
])("no rule in Markdown is lost in silence (%#)", async (markdown, message) => {
  await expect(load("p.md", markdown)).rejects.toThrow(message);
});

test("Markdown loses neither a setting after an equals sign nor checks in a plain fence", async () => {
  const markdown = "# a\nSensitivity = high\n```\nan example\n```\n## Checks\n```\n- contains: PLUM-7391\n```";
  const yaml = "categories: { a: { sensitivity: high, checks: [{ contains: PLUM-7391 }] } }";
  expect(await load("p.md", markdown)).toEqual(await load("p.yaml", yaml));
});
