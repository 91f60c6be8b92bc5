// Plain HTTP has no Wake Lock. A phone that plays a video usually keeps its screen on.

export function keepAwake() {
  const video = document.createElement("video");
  video.className = "awake";
  video.loop = true;
  video.playsInline = true;
  // It has a track of silence and is not muted, because a muted video lets some phones sleep.
  video.src = video.canPlayType("video/webm") ? "/pages/awake.webm" : "/pages/awake.mp4";
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  // Only a tap may start it, and a lock or a call stops it again.
  document.addEventListener("pointerup", () => video.paused && video.play().catch(() => {}));
}
