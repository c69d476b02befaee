import { parseJson } from "../../core/json-text.js";
import { failedEnding, failedReply, type ModelRequest, type Reply } from "../../core/model.js";
import { replyMedia } from "./content.js";
import {
  type DeliveredReply,
  endingOfUnreadable,
  poster,
  replyOf,
  replyOfError,
  type Send,
  type Service,
  textOf,
} from "./service.js";

interface ImagesResponse {
  readonly error?: unknown;
  readonly data?: readonly { readonly b64_json?: string | null }[];
  readonly usage?: { readonly input_tokens?: number; readonly output_tokens?: number };
}

/** Told by how their base64 starts. */
const IMAGE_TYPES: Readonly<Record<string, string>> = { "/9j/": "image/jpeg", UklG: "image/webp", R0lG: "image/gif" };

function promptOf({ messages }: ModelRequest): string {
  const last = messages.at(-1);
  return last?.role === "user" ? last.text : "";
}

/** OpenAI's text-to-image API. */
export function imageGenerations(service: Service): Send {
  const { model } = service.settings;
  const post = poster(service, "/images/generations");
  // The GPT image models always send the bytes, and refuse to be asked for them.
  const response_format = model.includes("gpt-image") ? undefined : "b64_json";
  return async (request, signal) => {
    const delivery = await post({ model, prompt: promptOf(request), response_format }, signal);
    return replyOf(service, delivery, () => imagesIn(delivery));
  };
}

function imagesIn(delivery: DeliveredReply): Reply {
  const body = parseJson(textOf(delivery)) as ImagesResponse | null | undefined;
  if (body?.error) return replyOfError(delivery);
  if (!Array.isArray(body?.data)) return { text: "", ...endingOfUnreadable(delivery) };
  const images = body.data.flatMap((image) => image.b64_json || []);
  if (images.length < body.data.length) {
    return failedReply("setup", "The server sent links to its images, which are not followed. It must send b64_json.");
  }
  const media = images.map((data) => replyMedia(data, IMAGE_TYPES[data.slice(0, 4)] ?? "image/png"));
  const usage = body.usage && { input: body.usage.input_tokens ?? 0, output: body.usage.output_tokens ?? 0 };
  return { text: "", ending: "complete", media, usage };
}

/** OpenAI's text-to-speech API. It says the last message. */
export function speech(service: Service): Send {
  const post = poster(service, "/audio/speech");
  return async (request, signal) => {
    const says = promptOf(request);
    const delivery = await post(
      { model: service.settings.model, input: says, voice: "alloy", response_format: "wav" },
      signal,
    );
    return replyOf(service, delivery, () => speechIn(delivery, says));
  };
}

function speechIn(delivery: DeliveredReply, says: string): Reply {
  const type = String(delivery.headers["content-type"]);
  if (/json|^text\//.test(type)) return replyOfError(delivery);
  if (delivery.failure) return { text: "", ...failedEnding(delivery.failure) };
  const audio = replyMedia(delivery.bytes, /^audio\/(?!.*wav)/.test(type) ? type : "audio/wav");
  return { text: "", ending: "complete", media: audio.bytes.length > 0 ? [{ ...audio, says }] : [] };
}
