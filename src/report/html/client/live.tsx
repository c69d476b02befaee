import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sum } from "../../../core/collections.js";
import { messageOf } from "../../../core/errors.js";
import { counted, grouped } from "../../../core/format.js";
import type { Snapshot } from "../viewer-api.js";
import { callViewer, viewerBackend, viewerLink } from "./backend.js";
import { labelsLeftOf } from "./next-steps.js";
import { Report } from "./report.js";
import { SAVED } from "./saving.js";
import { Command } from "./text.js";

const POLL_MS = 2000;

/** The report, redrawn whenever the run or its labels change. */
export function LiveReport({ first }: { first: Snapshot }): JSX.Element {
  const [snapshot, setSnapshot] = useState(first);
  const [error, setError] = useState("");
  useEffect(() => {
    let { revision } = first;
    let wake = (): void => {};
    addEventListener(SAVED, () => wake());
    const nextLook = (): Promise<void> =>
      new Promise((resolve) => {
        wake = resolve;
        setTimeout(resolve, POLL_MS);
      });
    const follow = async (): Promise<void> => {
      for (let due = nextLook(); ; ) {
        await due;
        // Set before the call, so that a label saved during it is not missed.
        due = nextLook();
        try {
          const next = await callViewer<Snapshot | null>("report", { since: revision });
          if (next) setSnapshot(next);
          revision = next?.revision ?? revision;
          setError("");
        } catch (cause) {
          setError(messageOf(cause));
        }
      }
    };
    void follow();
  }, []);
  const { data, isRunning } = snapshot;
  const { state } = data.summary.status;
  const { remaining } = labelsLeftOf(data.summary);
  const standing = isRunning ? "running" : state === "running" ? "stopped" : state;
  const notice = error ? (
    <p class="warning">This page is out of date. {error}</p>
  ) : (
    state !== "finished" && <RunProgress snapshot={snapshot} />
  );
  return (
    <Report data={data} backend={viewerBackend} notice={notice}>
      <a href={viewerLink("/review")}>Review{remaining > 0 && ` (${grouped(remaining)})`}</a>
      <a href={viewerLink("/calibrate")}>Calibrate</a>
      <span class={`gate ${error || !(isRunning || state === "finished") ? "inconclusive" : "P2"}`} role="status">
        {error ? "out of date" : standing}
      </span>
    </Report>
  );
}

function RunProgress({ snapshot: { data, isRunning } }: { snapshot: Snapshot }): JSX.Element {
  const { summary, total } = data;
  const queued = sum(summary.targets.map(({ coverage }) => coverage.unresolved["not-played"] ?? 0));
  const counts = `${grouped(total - queued)} of ${counted(total, "planned trial")} done, ${grouped(queued)} queued.`;
  return (
    <div class="progress">
      <progress value={total - queued} max={total} aria-label="Trials done" />
      {isRunning ? (
        <p>{counts} The run plans more trials as it learns where to look.</p>
      ) : (
        <>
          <p>
            {counts} The run has stopped, and no process is working on it. This resumes it, with its folder in place of
            RUN:
          </p>
          <Command text="redgauge run --out RUN" />
        </>
      )}
    </div>
  );
}
