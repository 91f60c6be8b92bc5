// The table's own code, with a storage and two sources of time that the test controls.

import { TablePhone } from "/pages/table/phone.js";

const devices = new Map();

function boot(device) {
  const storage = {
    getItem: (name) => device.stored.get(name) ?? null,
    setItem: (name, text) => device.stored.set(name, text),
  };
  device.steady = 0;
  const sources = { steady: () => device.steady, date: () => device.date };
  device.phone = new TablePhone("storm", () => storage, sources);
}

/** Lets time pass on one phone, does one thing there, and says what the players then see. */
globalThis.act = ([name, steady, date, method, ...given]) => {
  if (!devices.has(name)) {
    devices.set(name, { stored: new Map(), steady: 0, date: 1.8e12 });
    boot(devices.get(name));
  }
  const device = devices.get(name);
  device.steady += steady;
  device.date += date;
  if (method === "boot") boot(device);
  const { phone } = device;
  if (method === "answered") phone.outbox.answered(...given);
  else if (method !== "boot") phone[method](...given);
  const seen = { next: phone.outbox.next(), refused: phone.outbox.refused, ready: phone.hasGame };
  if (!phone.hasGame) return seen;
  const { running, seat } = phone.clock;
  const left = [phone.left(1), phone.left(2)];
  return { ...seen, running, seat, left, unread: phone.unread.length, call: phone.record.call };
};
