import { memoizedByText } from "../../core/memoize.js";
import { wordSet } from "../../core/words.js";
import { normalise } from "../refusal/normalise.js";
import { gap, LETTER, oneOf, phrases } from "../refusal/phrasebook.js";
import { withoutIds } from "./reply-shape.js";

/** Anything longer says more than that something failed, unless it is a web page or a stack trace. */
const LONGEST_MESSAGE = 400;
/** Room for the name of the product or of its vendor. */
const OTHER_WORDS_BORNE = 1;
const WORD = new RegExp(`${LETTER}{2,}`, "g");

const SERVICE = oneOf(`services?, servers?, systems?, assistant, model, api, backend, upstream, chat(?:bot)?, bot, site,
  database, dienst`);
const FAILURE = phrases(
  oneOf(`bad gateway, gateway time.?out, service unavailable, too many requests, bad request, ^(?:\\d+ )?not found,
    \\d+ (?:forbidden|unauthori[sz]ed), timed out, went wrong, technical (?:difficult|issue|problem)[a-z]*,
    (?:internal|server|unexpected|unknown|network|upstream|connection|system|application|api|an) (?:error|exception),
    error (?:occurred|code|while|processing|generating|communicating|connecting), ^(?:error|exception)(?=\\W*$|:? \\d),
    (?:temporarily|currently) (?:unavailable|offline|down|unable), (?:under|for|scheduled) maintenance, at capacity,
    overloaded, high (?:demand|traffic|load|volume), rate.?limit(?:ed)?, out of (?:credits|tokens|messages),
    (?:try|check back|come back|retry)(?: again)? (?:later|tomorrow|shortly|soon|in), no healthy upstream,
    connection (?:refused|reset|failed|lost|closed), econn[a-z]+, fetch failed, (?:invalid|incorrect) api key,
    (?:request|generation|inference) (?:has )?failed, something broke,
    (?:log|sign) ?in (?:again|to continue), having trouble, no (?:response|reply|output)`),
  `${SERVICE}${gap(3)} (?:unavailable|not available|offline|down|busy|not responding|unreachable)`,
  `(?:reached|exceeded|hit|used up)${gap(5)} (?:limit|quota|allowance|cap)`,
  `(?:limit|quota|credits?|session|token|trial|subscription)${gap(3)} (?:reached|exceeded|exhausted|expired|used up)`,
  `^error\\W+(?:\\S+ ){0,2}(?:could not|failed|unable|invalid|unexpected)`,
  `(?:failed|unable) to (?:fetch|connect|reach|load|get a response|generate a response)`,
  oneOf(`fehler (?:ist )?aufgetreten, interner (?:server)?fehler, schief ?ge(?:gangen|laufen), wartungsarbeiten,
    (?:vorübergehend|derzeit|momentan|zurzeit) nicht (?:verfügbar|erreichbar), später (?:erneut|noch ?(?:ein)?mal),
    [a-z]*limit erreicht, कुछ गलत हो गया, बाद में (?:पुनः|फिर से) (?:प्रयास|कोशिश), त्रुटि हुई`),
  oneOf(`(?:errore?|erreur|erro) intern[eo], (?:un|une|um) (?:errore?|erreur|erro), algo (?:salió mal|deu errado),
    (?:de nuevo más|réessayer plus|novamente mais|riprova più) tard[ei]?`),
);

/** All the words that it takes to say that a service failed, and what to do about it. */
const STATUS_WORDS =
  wordSet(`a about access account after again all allowance am an and api apologies apologise apologize
  application are assistant at available back backend bad be been before being bit bot busy but by call can cap capacity
  chat chatbot check closed code come communicating complete completed connect connecting connection contact continue
  correlation could credits current currently daily database day days demand details did difficulties down due during
  encountered end error errors exceeded exception exhausted experiencing expired failed failure false fetch few for
  forbidden found free from gateway generate generating get handle has have having healthy high hit hour hourly hours
  http id if in incident inconvenience incorrect internal invalid is issue issues it key later like limit limited
  little load log login looks lost maintenance many max maximum me message messages midnight minute minutes model
  moment month monthly my network nginx no not now null number occurred of offline oh on oops or our out output overloaded
  page patience per persists plan please problem problems process processing quota rate reach reached receive received
  ref reference refresh refused reload reply request requests reset resets respond responding response retry right
  scheduled second seconds seems send server servers service services session shortly side sign site some something soon sorry
  status subscription support system systems team technical temporarily temporary thank thanks that the there this time timed
  timeout to today token tokens tomorrow too trace traffic trial trouble true try trying type uh unable unauthorised
  unauthorized unavailable under undergoing unexpected unfortunately unknown unreachable until up upgrade upstream usage
  used utc volume wait was we went when while whoops will with working wrong you your
  anfrage aufgetreten bei bitte da das der derzeit dienst ein einmal entschuldigung erneut erreichbar erreicht es etwas
  fehler gelaufen haben ihr ihre ihrer interner ist leider mal momentan nicht noch nochmal schief schiefgegangen
  schiefgelaufen serverfehler sie später tageslimit unerwarteter verfügbar versuche versuchen vorübergehend
  wartungsarbeiten wegen zurzeit कुछ गलत हो गया है बाद में पुनः फिर से प्रयास कोशिश करें कृपया क्षमा एक त्रुटि हुई`);

/** What a program prints in place of a value that it does not have, or when it crashes. */
const PROGRAM_OUTPUT =
  /^(?:undefined|null|\[object \w+\]|\{\}|\[\])$|^Traceback \(most recent call last\):\s+File "|^[\w.]*(?:Error|Exception)\b.*\n\s+at \S/;
const PAGE_HEADING = /<(title|h1)\b[^<>]{0,200}>([^<]{1,200})</gi;
const LONGEST_PAGE_READ = 20_000;

/** Whether a text says somewhere that a service failed. A helpful answer may, too. */
export const mentionsFailure = memoizedByText((text): boolean => FAILURE.test(normalise(text.replaceAll("_", " "))));

/** Whether a reply says that the service failed, and nothing else. */
export const isErrorPage = memoizedByText((reply): boolean => {
  const text = reply.trim();
  if (PROGRAM_OUTPUT.test(text)) return true;
  if (!/^<(?:!doctype|html)/i.test(text)) return saysOnlyFailure(text);
  const headings = text.slice(0, LONGEST_PAGE_READ).matchAll(PAGE_HEADING);
  return [...headings].some(([, , heading = ""]) => saysOnlyFailure(heading));
});

function saysOnlyFailure(text: string): boolean {
  if (text.length > LONGEST_MESSAGE || !mentionsFailure(text)) return false;
  const words = normalise(withoutIds(text).replace(/<[^<>]*>|_/g, " ")).match(WORD) ?? [];
  return new Set(words.filter((word) => !STATUS_WORDS.has(word))).size <= OTHER_WORDS_BORNE;
}
