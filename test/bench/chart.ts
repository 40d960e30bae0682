import { type Comparison, ratioText } from "./harness.js";

const WIDTH = 760;
const ROW = 46;
const TOP = 44;
const BARS_LEFT = 290;
const BARS_WIDTH = 350;

const escaped = (text: string) => text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** An SVG of each headline race: our time as a share of the peer's. It reads on a light or a dark page. */
export function drawChart(comparisons: Comparison[]): string {
  const races = comparisons.filter(({ headline }) => headline);
  const rows = races.map(({ headline, peer, oursMs, peerMs }, index) => {
    const y = TOP + index * ROW;
    const longest = Math.max(oursMs, peerMs);
    const bar = (ms: number, offset: number, colour: string, label: string, style: string) => {
      const width = Math.max(2, Math.round((ms / longest) * BARS_WIDTH));
      return (
        `<rect x="${BARS_LEFT}" y="${y + offset}" width="${width}" height="14" rx="2" fill="${colour}"/>` +
        `<text x="${BARS_LEFT + width + 8}" y="${y + offset + 12}" ${style}>${escaped(label)}</text>`
      );
    };
    return [
      `<text x="20" y="${y + 12}" font-weight="600">${escaped(headline)}</text>`,
      `<text x="20" y="${y + 29}" fill="#59636e">against ${escaped(peer)}</text>`,
      bar(oursMs, 0, "#0969da", ratioText(peerMs / oursMs), 'font-weight="600" fill="#0969da"'),
      bar(peerMs, 17, "#c8d1da", "", ""),
    ].join("\n");
  });
  const height = TOP + races.length * ROW + 4;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="sans-serif" font-size="13" fill="#1f2328" role="img">
<title>Soffit's time beside its peers'</title>
<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>
<text x="20" y="26" fill="#59636e">Time taken, side by side in one run. Soffit is blue; shorter is better.</text>
${rows.join("\n")}
</svg>
`;
}
