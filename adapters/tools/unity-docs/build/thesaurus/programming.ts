/** Model-labelled. How programmers describe code, tools and mathematics, and what documentation calls them. */
export default `
code, script, programmatically, csharp: script scripting code
function, method, routine, procedure: method function
variable, field, member, property: field variable property
argument, parameter, arg, param, flag: argument parameter
annotation, decorator: attribute
list, array, collection, container, buffer: array list collection container
dictionary, hashmap, key value, lookup table: dictionary key
integer, int, whole number: int integer
float, decimal, floating point, real number: float
boolean, bool, true false, checkbox: bool toggle
enum, enumeration, named constants: enum
iterate, enumerate, loop over, traverse, walk through, go through: iterate enumerator foreach
lifecycle, life cycle, call order, callback order: execution order event lifecycle
initialize, initialization, init, on load, first run: initialize awake start
per frame, every frame, each frame, tick, game loop, main loop: update frame loop
physics step, physics tick, constant rate, fixed rate, fixed interval, regular interval: fixedupdate fixed timestep
after update, after all updates, end of frame: lateupdate waitforendofframe
frame time, since last frame, between frames, frame rate independent, framerate independent, frame duration: deltatime
fps, framerate, frame rate, frames per second, refresh rate: framerate fps targetframerate vsync
slow motion, slowmo, bullet time, fast forward, game speed, pause game, freeze time, slow down: timescale
wall clock, real time, real world time, ignoring pause: realtime unscaled
across frames, over frames, several frames, multiple frames, spread, yield, resume later: coroutine yield
await, task, promise, future: await awaitable async
thread, multithread, multithreaded, multicore, worker, cores, parallelize: thread job parallel multithreaded worker
race condition, thread safe, thread safety, data race: safety race nativecontainer
unmanaged, native memory, off heap: native unmanaged nativearray allocator
gc, garbage, allocation, allocate, heap, churn: garbage allocation gc heap managed
leak, out of memory, memory usage: memory leak
no allocation, without allocating, allocation free, zero alloc, preallocated: nonalloc allocate
pool, pooling, recycle: pool objectpool
singleton, global, static: static global
serialize, serialization, marshal, save data, saved: serialize serialization
deserialize, parse, decode: deserialize parse fromjson
stringify, json, encode: json tojson encode
polymorphic, polymorphism, by reference: serializereference polymorphism
private field, expose, editable, show in inspector: serializefield inspector serialize
rename, renamed, old name, formerly: rename formerly
data container, data asset, shared data, config asset, configuration asset: scriptableobject
preference, high score, highscore, small values, user settings, player settings, save game, savegame: playerprefs preferences persistent
save file, save location, writable, save folder: persistentdatapath
raw files, verbatim, untouched, as is, unprocessed, loose files: streamingassets
compile, compilation, recompile, compiler: compile compilation assembly
compile time, module, modular, asmdef, dll, library: assembly definition dll library
ifdef, preprocessor, macro, define, platform specific, conditional: conditional directive symbol define preprocessor
aot, ahead of time, transpile, cpp: il2cpp aot
jit, just in time: mono jit
dead code, unused code, tree shaking, linker, strip: stripping linker preserve
dotnet, net, base class library: net profile compatibility
interop, pinvoke, ffi, c library, native code, third party, external library, plugin: plug plugin native
jni, java, kotlin: java jni android kotlin
js, javascript: javascript browser
hot reload, reload, reset statics, enter play, entering play: reload domain playmode
lint, linter, static analysis, code generation, codegen: analyzer roslyn generator
ide, visual studio, vscode, rider, code editor: ide
breakpoint, step through, debugger: debugger debug breakpoint
call stack, backtrace, stack trace, traceback: stack trace
unit test, testing, test runner, automated test: test
assert, assertion, sanity check, invariant: assert
cli, terminal, shell, headless, ci, continuous integration, unattended, automate: command batchmode batch headless
git, source control, version control, vcs, perforce, repository, repo: git version vcs repository
merge conflict, diff: merge smart yaml
guid, uuid, stable id, sidecar: guid meta metadata
checksum, digest, hash, fingerprint: hash crc
zip, compress, pack, squeeze: compression compress
unzip, decompress, extract, unpack: decompress extract unpack
http, rest, endpoint, web request, web service, api call, server: http unitywebrequest webrequest server
multiplayer, netcode, networked, co op, lobby: multiplayer netcode network
dlc, downloadable, on demand, patch, remote content, content pack, bundle: assetbundle addressable bundle
registry, npm, package source, feed: registry scoped package
addon, add on, extension, package: package extension
lock file, lockfile, pin: lock manifest
permission, consent, authorize, authorization: permission authorization
sign, signing, certificate, keystore: sign keystore certificate
apk, aab, play store: apk android bundle google
app store, xcode, ipa: xcode ios
build size, file size, download size, install size, app size: size build reduce
deep link, url scheme, universal link: deep linking url
minimize, minimized, alt tab, lose focus, loses focus, foreground, backgrounded: focus pause background
clipboard, paste: clipboard copy systemcopybuffer
battery, power, thermal, overheat: battery thermal power
specs, capabilities, hardware info, device model: systeminfo
instrument, instrumentation, timing, time code, code block: profiler marker sample
lerp, interpolate, blend between, tween, mix, in between, between two values, fade: lerp interpolate blend
spring, damp, damping, smooth follow, catch up, ease out: smoothdamp damp damping
approach, step toward, toward, towards, chase, constant speed, overshoot: towards movetowards
back and forth, oscillate, bounce between, yoyo: pingpong
wrap, wrap around, modulo, remainder: repeat wrap loop
remap, how far between: inverselerp
round, snap, quantize: round snap
round up, ceiling: ceil
round down, truncate: floor
absolute, unsigned: abs absolute
square root: sqrt
exponent, power of: pow exp
sine, wave, cosine, trigonometry: sin cos
arctangent, heading, bearing: atan2 angle
degrees, radians: degree radian deg rad
unit length, unit vector, length one, normalise, normalize: normalize normalized
vector length, length, norm: magnitude length
squared: sqr squared
perpendicular, orthogonal, right angle: perpendicular cross normal orthogonal
alignment, same direction, in front, behind, facing: dot forward direction
ricochet, bounce off, deflect, rebound: reflect bounce
flatten, onto: project
spherical, arc: slerp spherical
rotate, turn, spin, orient, orientation, twist, tilt, swivel: rotate rotation quaternion
pitch, yaw, roll, gimbal: euler angle rotation
face, facing, aim, point at, point toward, look: look lookat lookrotation aim forward
orbit, revolve, circle around: rotatearound around orbit
move, shift, displace, nudge, slide, offset, relocate, travel: move translate position
teleport, warp: position warp teleport
resize, stretch, scale: scale size resize
relative, local, own axes: local relative
global, absolute, world: world
matrix, matrices, trs: matrix matrices
aabb, bounding box, bounding volume, extents: bounds bounding
rectangle, rect, quad: rect rectangle
circle, disc, disk, ball, sphere, radius, round: sphere circle radius
cube, box, block, crate: box cube
pill, capsule: capsule
intersect, overlap, touch, penetrate, cross: intersect overlap penetration
noise, perlin, procedural, organic: noise perlin procedural
curve, spline, bezier, easing, graph: curve bezier
color ramp, ramp, gradient: gradient
hex, html color, css color: html hexadecimal
hsv, saturation, brightness: hsv
bitmask, bit mask, bitfield, mask, filter: mask layermask filter
own class, base class, extend: derive class
instance, object: instance
reference, pointer, handle, link: reference
lookup by name, by name, named: name find
first match, any instance, instance of type, of a type, of a class, given type: type findobjectsbytype
constructor, construct, new: constructor create
destructor, teardown, tear down, torn down, finalizer, cleanup: destroy ondestroy dispose
observer, pub sub, event system, delegate, signal: event unityevent listener
call by name, message passing: sendmessage invoke
schedule, enqueue, queue, kick off: schedule queue
synchronize, sync point, block until, wait for, join: complete wait
chain, prerequisite: dependency
main thread, ui thread: main thread
data parallel, each element, parallel loop: parallel ijobparallelfor
predicate, condition, becomes true: until condition
bytes, binary, raw data, blob: byte raw binary
text file, csv, txt, plain text: textasset text
image file, encode image, png bytes: encodetopng loadimage imageconversion
stream, streaming, load gradually, page in: streaming
by path, by name, from folder: path resources
index, position in list, nth, slot: index
hashed, numeric id, integer id, string lookup, string comparison: hash id
namespace, name clash, name collision, naming conflict: namespace naming conflict
circular, cyclic: cyclic circular
api change, renamed api, breaking change, outdated code: updater upgrade obsolete
version number, semver, versioning: version versioning
embedded, vendored, local copy: embedded local
tgz, archive: tarball archive
install, add package, download package: install
share assets, export, unitypackage: export package
environment variable, env: environment variable
debug build, dev build, release build: development build debug
build script, build automation, automated build, before build, after build, post build: buildpipeline build callback
clean build, rebuild: clean incremental
build configuration, build target, switch platform: profile platform target
headless server, game server, server build: dedicated server
startup time, load time, loading time, boot time: startup loading
symbolicate, dsym, pdb: symbol
obfuscate, minify, proguard: minification
snapshot, heap dump: snapshot memory
counter, metric, stat: counter recorder
draw call breakdown, step through rendering, frame capture: frame debugger
log file, editor log, player log, output log: log file
intercept log, capture log, log callback: logmessagereceived
iteration time, wait time, turnaround: iteration reload
average, mean: average
sum, plus: add
minus, difference: subtract difference
times, product, multiply: multiply scale
component wise, elementwise, per axis: component scale
negative, positive: sign
zero to one, 0 to 1, 0 and 1, zero and one, saturate: clamp01 normalized
shortest, wraparound: delta angle
signed, clockwise, counterclockwise: signed angle
no rotation, unrotated: identity
two points, two positions, point to point: distance between
flat surface, infinite plane, ground plane: plane
own space, object space, model space, relative to parent: local
world to local, into local: inversetransformpoint
local to world, into world: transformpoint
enclose, grow to include: encapsulate
sample, value at, read off: evaluate sample
`;
