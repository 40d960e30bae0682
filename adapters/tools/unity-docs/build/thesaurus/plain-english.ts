/** Model-labelled. Everyday words, and the words that technical writers use for the same thing. */
export default `
make, spawn, produce, construct, generate, author: create instantiate generate
copy, duplicate, clone, replicate, replica: copy clone duplicate instantiate
delete, erase, remove, discard, kill, despawn, get rid, throw away, eliminate, wipe: destroy delete remove clear
free, release, reclaim, clean up, cleanup, deallocate: release dispose unload free
keep, retain, preserve, survive, persist, carry over, remain, stay, maintain: preserve persistent keep retain
remember, store, save, persist, write out: save store persistent serialize write
restore, undo, roll back, go back, take back: revert undo restore reset
fetch, retrieve, obtain, grab, access, acquire, read, query: get retrieve return
locate, look up, lookup, look for, search, discover, seek: find search
check, test, determine, tell whether, detect, know: check detect whether
verify, confirm, ensure, guarantee: validate check require assert
change, alter, modify, adjust, tweak, edit, customize, tune: change set modify edit
assign, specify, define, give: set assign
setup, set up, configure, options, preferences, config: configure settings
choose, pick, select, decide: select choose pick
swap, switch, substitute, exchange, replace: switch replace override change
begin, start, launch, kick off, initiate, boot, startup: start begin initialize launch
end, finish, complete, done, conclude: end complete finish done
halt, stop, cease, terminate, abort, interrupt, cancel: stop cancel abort
exit, quit, shut down, shutdown, close: quit exit close
suspend, freeze, pause, hold: pause suspend freeze
continue, unpause, resume: resume continue unpause
wait, delay, later, postpone, defer, sleep, timer, afterwards: wait delay seconds
repeat, periodic, recurring, interval, regularly, again, cycle: repeat loop interval
run, execute, perform, carry out: run execute
call, invoke, fire, raise, trigger, dispatch, emit: call invoke event trigger
notify, notification, react, respond, listen, subscribe, hook, handler, observe: callback event listener
turn on, switch on, activate, enable, allow, permit: enable activate active allow
turn off, switch off, deactivate, disable, toggle: disable deactivate inactive enable active
hide, conceal, invisible, unseen, hidden, vanish, disappear: hide hidden visible invisible
show, display, reveal, expose, present, appear: show display visible
draw, paint, render, visualize, sketch: draw render
skip, ignore, omit, exclude, leave out, bypass: ignore exclude skip
prevent, block, forbid, disallow, avoid, prohibit: prevent disallow disable
limit, restrict, cap, constrain, bound, confine, clamp, keep within: limit clamp constraint maximum restrict
join, connect, link, attach, bind, tie, hook up, couple: connect attach link bind joint
detach, disconnect, unlink, separate, break: detach disconnect unpack break
merge, combine, unite, fuse, consolidate, join: combine merge batch
split, divide, cut, slice, chop, partition, break up: split slice divide
group, organize, categorize, arrange, classify, collect: group organize category
sort, order, sequence, rank, priority, precedence, prioritize: order sort priority
convert, translate, turn into, map, transform: convert transform
compute, calculate, work out, figure out, derive: calculate compute
measure, monitor, track, analyze, inspect, benchmark: measure profile analyze monitor
diagnose, troubleshoot, debug, investigate, fix, solve: troubleshoot debug fix
problem, issue, bug, fault, failure, broken, glitch, wrong: error issue troubleshoot artifact
compare, versus, vs, difference, tradeoff, choose between: comparison compare choose difference
equal, same, identical, match: equal same identical
roughly, nearly, almost, approximately, tolerance, close enough: approximately similar epsilon
send, transmit, post, submit, upload: send post upload
download, receive, pull: download receive get
bring in, load, open, read in: load import open
ship, publish, deploy, distribute, release, deliver: build publish distribute deploy
upgrade, migrate, port, update: upgrade migrate update
refresh, rebuild, recompute, regenerate, redo: refresh recalculate update rebuild reimport
reuse, recycle, reusable, share: reuse reusable pool shared
shrink, reduce, lower, decrease, minimize, cut down, fewer, smaller, trim: reduce decrease minimize optimize
grow, enlarge, increase, raise, boost, expand, bigger: increase scale expand
speed up, faster, accelerate, efficient, cheap, cheaper, optimize, improve, performant: optimize performance efficient
slow, expensive, costly, lag, sluggish, overhead, cost, bottleneck: performance cost overhead
stutter, hitch, spike, jank, hiccup, stall: spike hitch stall performance
jitter, shake, wobble, choppy, jerky, judder: jitter interpolation smooth
gradually, smoothly, ease, over time, progressively, gently: smooth gradually interpolate lerp
immediately, instantly, right away, at once, sudden: immediate instant
simultaneously, concurrently, parallel, same time, together: parallel concurrent multiple simultaneous
background, without blocking, non blocking, nonblocking, without freezing, asynchronous, async: async asynchronous background
automatically, auto, implicit: automatic auto
manually, by hand, explicit: manual explicit
own, bespoke, user defined, custom, tailored, personalized: custom
several, many, multiple, numerous, lots, thousands, more than: multiple many
every, each, entire, whole, everything: all every
single, one, sole, individual: single
unique, distinct: unique id
first, initial, earliest: first initial
last, final, latest, recent, previous, prior: last previous
current, present, now: current active
nearest, closest, nearby, near, proximity, neighbor, adjacent: closest nearest near neighbor
far, faraway, distant, remote, away: distance far distant
how far, gap, apart, separation: distance
inside, within, contained, enclosed, interior: inside contain within overlap
outside, beyond, exterior: outside external
around, surrounding, about: around
edge, border, boundary, perimeter, outline, margin: edge border bounds outline
middle, centre, center, midpoint: center pivot
corner, vertex, vertices: vertex vertices corner
big, large, huge, giant, massive: large size
small, tiny, little, compact: small size
size, dimension, extent, how big, footprint: size bounds width height
tall, elevation, altitude, height: height
wide, width, thickness, thick: width thickness
amount, quantity, number, how many, total, count: count number
how long, duration, length, lifetime, lifespan, elapsed: duration length time lifetime
how often, frequency, rate: frequency rate
how fast, speed, pace, velocity: speed velocity
biggest, largest, highest, greatest, upper, maximum: max maximum
smallest, lowest, least, minimum: min minimum
percent, percentage, fraction, ratio, proportion: percentage fraction normalized ratio
location, place, spot, where, coordinates, position: position location point
kind, sort of, variety, category, flavor: type
variation, variant, alternative, version, permutation: variant variation
part, piece, portion, segment, chunk, section, region, area, zone: region area part segment
name, label, caption, title, identifier: name label id
hint, tip, help text, hover text: tooltip
basics, overview, introduction, intro, beginner, getting started, fundamentals, concept: introduction overview
example, sample, demo, tutorial, walkthrough: example sample tutorial
guidelines, advice, recommendation, tips, conventions: practices recommended guide
requirements, prerequisites, supported, compatible: requirements compatibility support
old, outdated, legacy, deprecated, obsolete: legacy obsolete deprecated
arbitrary, chance, dice, randomize, unpredictable, shuffle, random: random
deterministic, repeatable, reproducible: deterministic seed
opposite, reverse, invert, flip, mirror, backwards: inverse reverse flip mirror invert
empty, blank, nothing, missing, absent, null: empty null missing
temporary, transient, scratch, short lived: temporary temp
permanent, lasting, durable, between sessions, across sessions, between runs, between launches, restart: persistent session
secure, protect, encrypt, safe: secure safe encryption
progress, status, state, condition: progress status state
depend, dependency, rely, need, require, mandatory: dependency require
inherit, derive, extend, subclass, based on: inherit derive base extend
override, overwrite, supersede: override
nest, embed, inside another, within another, inside other: nested embedded
mark, flag, annotate, tag, decorate: mark attribute tag flag
print, output, write message, trace, report: log print console
warn, alert, caution: warning
crash, exception, throw: crash exception error
user, person, gamer: user player
app, application, program, executable, binary, exe, game: application player
folder, directory, dir: folder directory path
disk, drive, storage, filesystem: disk file storage path
file, document: file asset
ram, memory: memory
processor, cpu, core: cpu processor core
graphics card, video card, gpu: gpu graphics
hardware, device, machine, computer: device hardware system
os, operating system, platform: platform operating
phone, smartphone, tablet, handheld, mobile: mobile android ios handheld
iphone, ipad, apple: ios apple
mac, osx, macos: macos osx mac
pc, desktop: standalone desktop windows
browser, html5, webpage, website, webgl: web webgl browser
internet, online, network, connectivity, offline: network internet reachability
link, hyperlink, address, website, uri: url
picture, photo, image, bitmap, png, jpg, jpeg: image texture
movie, film, footage, video, mp4: video movie
colour, color, tint, hue, shade: color tint
behaviour, behavior: behaviour behavior
grey, gray, monochrome: gray grey grayscale
words, text, string, letters, characters: text string
typeface, font, glyph: font glyph
language, locale, translation, localization, localize: language localization locale
date, clock, timestamp: time
append, insert, put, attach, include, equip: add
use, employ, utilize, leverage: use apply
propagate, push changes, commit, write back: apply
hold, contain, carry, keep: store contain
stored, held, kept: store
inform, signal, tell, announce, broadcast: message event broadcast
ask, prompt, demand: request
ask for, solicit: request
happen, occur, take place: event call occur
cause, lead to, result in: cause trigger
affect, influence, impact: affect
control, govern, manage, drive, regulate, steer: control manage
handle, deal with, process, treat: handle process
support, let, allow, permit: allow support enable
decide, depending, based on, according to: depend condition
prepare, ready, prime: prepare ready
attempt, safely, if present, if exists, if available: try
exist, present, available: exist available
clear, empty out, flush, purge: clear flush
fill, populate, flood: fill populate
record, capture, log: record capture
play back, replay, playback: play playback
rewind, seek, scrub, skip to: time seek rewind
reorder, rearrange: order sibling index
follow, track, trail, mimic, stick to: follow constraint track
scatter, spread, distribute, sprinkle: distribute random spread
isolate, isolation, in isolation, standalone: isolation
identify, recognize, distinguish, tell apart: identify tag compare
substitute, stand in, dummy, mock: placeholder proxy
backup, last resort, alternative: fallback
memoize, keep around, store locally: cache
adapt, adaptive, respond to, on demand: adaptive dynamic
accurate, exact, precise, accuracy: precision accurate
unstable, wobbly, erratic, unsteady: stability unstable
flicker, flash, shimmer, blink: flicker
dark, dim, gloomy, black: dark
blur, soft, soften, fuzzy, out of focus: blur soft
seam, crack, gap: seam
leak, bleed, seep, spill: leak bleed
distort, warp, bend: distortion bend
steady, constant, consistent, uniform, even, fixed: constant fixed
continuous, ongoing, sustained, persistent, continually: constant continuous
once, one time, one off: once
forever, endless, infinite: infinity loop
early, before, ahead of time, in advance, beforehand, up front: before pre
late, after, following: after late post
during, throughout, as long as: while during
until, till: until
incrementally, bit by bit, piecemeal, in slices, in small steps: incremental
partial, subset: partial
fully, completely, entirely, totally: completely full
upward, vertical, overhead: up vertical
downward, below, beneath, under: down
sideways, lateral, horizontal: right horizontal
ahead, front, frontward: forward
heading, way, course, bearing: direction
origin, source, starting point: origin source
outcome, answer: result
value, figure, number: value
detail, information, info, facts: information info
restriction, limitation, caveat, constraint: limitation restriction
rule, convention, criteria: rule convention
steps, procedure, process, pipeline: workflow
layout, structure, organization, arrangement: layout structure
reserved, magic, special meaning: special reserved
bundled, included, stock, out of the box, default: built default
unneeded, unnecessary, unreferenced, redundant, orphaned, no longer needed, no longer used: unused
team, teammate, colleague, collaborate, coworker: team collaborate share
company, organization, corporate, enterprise, studio: organization enterprise
firewall, proxy: proxy firewall
log in, sign in, login, credentials, password: authentication credentials sign
licence, activation, seat, serial: license activation
obtain, get, add, set up: install
uninstall, take out: remove uninstall
changelog, release notes, latest features: new changelog
shape, form, outline, silhouette: shape outline
hole, opening, gap, cutout: hole
pair, couple, both: two pair
`;
