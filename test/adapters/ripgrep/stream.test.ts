import { expect } from "chai";
import fc from "fast-check";
import { MatchStream } from "#adapters/ripgrep/stream.js";
import { ceilings } from "#generated/workspace/ceilings.js";
import { runs } from "../../support/soak.js";

const RUNS = runs(500, 50_000);

function read(chunks: Iterable<Buffer>) {
  const lines = [];
  const stream = new MatchStream((path, found) =>
    lines.push(...found.map(({ text, number, offset }) => ({ path, text, number, offset }))),
  );
  for (const chunk of chunks) stream.write(chunk);
  stream.flush();
  return { lines, stream };
}

const messagesOf = ({ path, text, number, offset }) => [
  { type: "begin", data: { path: { text: typeof path === "string" ? `./${path}` : path } } },
  { type: "match", data: { lines: { text }, line_number: number, submatches: [{ start: offset, end: offset }] } },
];
const encode = (messages) =>
  Buffer.from(
    messages
      .flat()
      .map((message) => `${JSON.stringify(message)}\n`)
      .join(""),
  );
const anyText = fc.string({ unit: "binary" });
const anyLines = fc.array(
  fc.record({ path: anyText, text: anyText, number: fc.integer({ min: 1 }), offset: fc.constant(0) }),
);

describe("ripgrep's stream", () => {
  it("reads the same wherever its chunks end", () => {
    const property = fc.property(anyLines, fc.array(fc.nat()), (lines, cuts) => {
      const bytes = encode([...lines.map(messagesOf), { type: "summary" }]);
      const ends = [0, ...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
      const result = read(ends.slice(1).map((end, index) => bytes.subarray(ends[index], end)));
      expect([result.lines, result.stream.finished, result.stream.garbled]).to.eql([lines, true, false]);
    });
    fc.assert(property, { seed: 11, numRuns: RUNS });
  });

  it("hands on only well-formed lines, whatever it is fed", () => {
    const damagedBytes = fc.tuple(anyLines, fc.array(fc.tuple(fc.nat(), fc.nat(255)))).map(([lines, edits]) => {
      const bytes = encode(lines.map(messagesOf));
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
      return bytes;
    });
    const damagedField = fc
      .tuple(fc.constantFrom("path", "text", "number", "offset"), fc.jsonValue())
      .map(([field, value]) => encode([messagesOf({ path: "a", text: "b", number: 1, offset: 0, [field]: value })]));
    const property = fc.property(
      fc.oneof(
        damagedBytes,
        damagedField,
        fc.jsonValue().map((value) => encode([value])),
      ),
      (bytes) => {
        for (const { path, text, number, offset } of read([bytes]).lines) {
          expect([typeof path, typeof text]).to.eql(["string", "string"]);
          expect(Number.isInteger(number) && number >= 1 && Number.isInteger(offset) && offset >= 0).to.equal(true);
        }
      },
    );
    fc.assert(property, { seed: 12, numRuns: RUNS });
  });

  it("drops a message past the ceiling, and reads on", () => {
    const line = { path: "a", text: "", number: 1, offset: 0 };
    const room = ceilings.pendingLine - JSON.stringify(messagesOf(line)[1]).length;
    const messages = [room, room + 1, 1].map((length) => messagesOf({ ...line, text: "x".repeat(length) }));
    const { lines, stream } = read([encode(messages)]);
    expect([lines.map(({ text }) => text.length), [...stream.longLines]]).to.eql([[room, 1], ["a"]]);
  });

  it("takes deep nesting for garbage", () => {
    expect(read([Buffer.from(`${"[".repeat(100_000)}${"]".repeat(100_000)}\n`)]).stream.garbled).to.equal(true);
  });
});
