/** Model-labelled. How people who make games describe things, and what an engine's documentation calls them. */
export default `
object, entity, actor, thing, item, node, prop, enemy, npc: object gameobject
level, map, stage, world: scene
template, blueprint, archetype, reusable object, preconfigured: prefab template
script, behaviour, behavior: monobehaviour script
child, children, descendant, sub object, subobject: child children hierarchy
parent, ancestor, reparent, attach to, owner: parent setparent hierarchy
topmost, top level: root
outliner, scene tree, scene graph, tree: hierarchy tree
projectile, bullet, missile, shoot, rocket: projectile
additive, alongside, on top, multi scene, multiple scenes, several scenes: additive multiple scene
loading screen, loading bar, preload: async progress load preload
level change, scene change, scene switch, scene transition, change level, switch level, next level: loadscene load scene
runtime, at run time, while playing, during play, in game, gameplay, dynamically, on the fly: runtime dynamic play
edit time, design time, outside play, not playing, while editing: edit editor editmode
nonmoving, immobile, stationary, unmoving, never move: static
sound, sfx, music, noise, song, voice, hear, audible, soundtrack: audio sound
sound effect, sound file, audio file, wav, mp3, ogg: audioclip clip audio
speaker, emitter, play sound, sound source: audiosource source
ears, hear: listener audiolistener
loud, loudness, quiet, gain, louder, silence, mute: volume mute attenuation
bus, mixing, channel, route, ducking: mixer group duck
echo, reverberation, reverb, acoustics, cave: reverb echo
muffle, muffled, underwater: lowpass filter
positional, surround, 3d sound, binaural, spatial: spatial spatializer ambisonic
falloff, fade with distance, attenuate, rolloff: rolloff attenuation falloff
fire and forget, play once, one shot, overlapping sounds: oneshot playoneshot
mic, record voice, voice input: microphone record
fft, frequencies, visualizer: spectrum
webcam, device camera, camera feed: webcam webcamtexture
cutscene, cinematic, sequencer: timeline playable director cutscene
physical, physics body, rigid body, dynamic body, simulated body, body: rigidbody physics body
push, shove, thrust, propel, kick, knock, knockback, throw, launch, jump: force addforce impulse
spin, twist, rotational, angular: torque angular
blast, explode, explosion, shockwave, grenade: explosion
heavy, weight, weigh: mass weight
fall, drop, falling, weightless: gravity
drag, air resistance, resistance, slow down: damping drag
bouncy, bounce, elastic, restitution, rubber: bounciness bounce
slippery, slide, grip, sticky, ice, traction: friction slip
hit, impact, bump, crash into, collide, contact, touch, strike, run into: collision hit contact collider
hitbox, collision shape, collision volume, physical shape, hull, solid: collider shape convex
sensor, zone, volume, enter area, non solid, pickup, walk into: trigger volume
leave, exit, depart, stop touching: exit
enter, arrive, begin touching, start touching: enter
tunnel, tunneling, pass through, passing through, clip through, fast moving, go through walls: continuous ccd collision tunneling
ray, line of sight, hitscan, laser, beam, trace, probe: ray raycast linecast
sweep, thick ray, shape cast: spherecast boxcast sweep cast
within radius, within range, in range, in area, area of effect: overlap overlapsphere radius
unaffected by forces, script driven, moving platform, kinematic: kinematic
lock, freeze, fix in place, pin: freeze constraints lock
rest, idle, dormant, asleep, wake: sleep wake
door, hinge, pivot, swing, pendulum: hinge joint pivot
rope, chain, elastic, tether: spring joint chain
glue, weld, stick together: fixed joint
limp, corpse, dead body, floppy: ragdoll
car, vehicle, tire, tyre, suspension, drive: wheel vehicle suspension
fabric, cape, flag, clothing, garment: cloth
robot, robotic, robot arm: articulation
floor, ground, grounded, on ground: ground grounded
stairs, step, ramp, incline, slope, steep: slope step
first person, third person, walk, player movement, platformer: character controller charactercontroller move
wall, obstacle, barrier, obstruction: obstacle wall collider
pathfinding, path finding, navigate, route, walkable, waypoint, patrol, ai: navmesh navigation path agent
goal, destination, target: destination target
animate, animation, motion, anim: animation animator motion
state machine, fsm, animation graph, animation logic, animation states: animator controller state machine
crossfade, cross fade, blend, mix: blend crossfade transition
locomotion, walk run, walk and run: blend tree locomotion
keyframe, key frame, dopesheet: keyframe key curve
skeleton, bone, rig, armature, joint: bone rig avatar skeleton
biped, human, humanlike, humanoid, person: humanoid avatar human
retarget, reuse animation, different characters, another character: retarget humanoid
ik, inverse kinematics, hand placement, foot placement, reach: ik inverse kinematics
morph, morph target, shape key, facial, expression: blendshape morph blend shape
upper body, body part, limb: mask avatar layer body
animation driven, driven by animation, in place: root motion
skin, skinning, deform: skinned skin deform
footstep, notify, at a frame: event
model, geometry, 3d model, shape, polygon, poly: mesh model geometry
triangle, face, polygon, topology, indices: triangle index topology
uv, texture coordinates, texcoord, unwrap: uv coordinates
fbx, blender, maya, dcc, modeling, obj: fbx model import
lod, level of detail, simpler mesh, low poly, less detail, lower detail, simplify, simplified: lod detail
hidden behind, blocked, obscured, occluded, behind walls, behind other: occlusion occluded culling
offscreen, off screen, out of view, outside view, in view, on screen, seen: visible frustum culling invisible
draw call, drawcall, batch: batching batch draw
many copies, identical meshes, same mesh, repeated meshes, instanced, crowd: instancing instanced
view, viewpoint, eye, point of view, lens: camera view
zoom, fov, wide angle, view angle: fieldofview zoom fov
isometric, flat view, no perspective, parallel projection: orthographic
draw distance, view distance, render distance, clipping: clip far plane distance
split screen, picture in picture, minimap: viewport rect camera
pixel coordinates, screen coordinates, screen position, screen space: screen point pixel
monitor, display, screen, window: screen display
fullscreen, full screen, windowed, borderless: fullscreen windowed
portrait, landscape: orientation
notch, cutout: safearea cutout
screenshot, screen grab, snapshot, capture: screenshot capture
render target, framebuffer, offscreen, render to texture, mirror, security camera: rendertexture target
tearing, vsync, vertical sync: vsync
jagged, jaggies, aliasing, smooth edges, msaa, fxaa, taa: antialiasing aliasing msaa
blurry, pixelated, crisp, sharp, bilinear: filter filtermode
mip, mipmap, downscaled, minification: mipmap mip
tile, tiling, repeat: tiling wrap tile
upscale, upscaling, dlss, fsr, render scale: upscaling resolution dynamic
screen effect, fullscreen effect, image effect, camera effect, postprocess, post fx, color grading, vignette: post processing effect
glow, glowing, emit light, self illuminated, luminous, neon: emission emissive bloom
transparent, see through, translucent, opacity, opaque, glass, alpha: transparent alpha transparency opacity
shiny, glossy, gloss, rough, roughness, polished, matte, highlight: smoothness specular metallic
bump, bumpy, surface detail, grooves, dents, relief: normal bump heightmap
base color, diffuse, albedo: albedo diffuse color
appearance, look, surface, finish: material surface
pbr, physically based, realistic: physically standard lit
gpu program, shading, hlsl, glsl, cg: shader hlsl
gpgpu, general purpose, gpu computation, kernel: compute kernel
uniform, shader variable, shader parameter, shader value: property shader material
permutation, keyword, multi compile, feature toggle: variant keyword
warm up, warmup, precompile: prewarm warmup
per object, per instance, per renderer: materialpropertyblock instance
z buffer, depth buffer, z fighting, depth test: depth ztest zwrite
backface, back face, double sided, two sided: cull backface
draw order, render order, in front, on top, z order, layering: sorting order queue
pink, magenta: error shader magenta
urp, universal: urp universal
hdrp, high definition: hdrp
srp, renderer, rendering path: pipeline render
directx, d3d, opengl, graphics api: directx direct3d opengl graphics
gamma, srgb, linear, color space: gamma linear srgb
high dynamic range, tonemap, exposure: hdr tonemapping exposure
lamp, bulb, illuminate, illumination, lit, bright, torch, flashlight: light lighting
sun, sunlight, daylight: directional sun
cone, flashlight, spotlight: spot
brightness, strength: intensity strength
bake, precompute, precalculate, prebake, offline lighting, static lighting: bake lightmap precomputed
indirect, bounced light, bounce light, gi, global illumination: indirect gi illumination
ambient, environment light, environmental: ambient environment
moving objects, dynamic objects: dynamic probe
reflective, mirror, shiny, environment map: reflection cubemap probe
acne, peter panning, self shadowing: bias shadow
gobo, light pattern, light mask: cookie
sky, backdrop, horizon, panorama, background: skybox sky background
mist, haze, fog: fog
glare, flare: flare lens
sticker, stain, splat, bullet hole, decal: decal projector
crevice, contact shadow, ao, ssao: occlusion ambient
smoke, fire, sparks, dust, rain, snow, vfx, flame, debris: particle effect
burst, spawn rate, emit: emission emit burst
streak, ribbon, tail, wake: trail
polyline, laser, beam: line linerenderer
always face, face the camera, impostor: billboard
landscape, land, hill, mountain, outdoor, ground: terrain landscape
sculpt, raise, carve, elevation: height heightmap sculpt
foliage, vegetation, grass, plant, forest, bush: grass tree detail vegetation
breeze, sway, gust: wind
2d image, 2d graphic, 2d art, 2d character, icon: sprite icon
sprite sheet, spritesheet, texture atlas, pack, packing, flipbook: atlas sheet sprite pack
nine slice, 9 slice, nine patch, stretch corners: slice sliced border
tile map, tileset, grid based, cell, hex: tilemap tile grid cell
pixel art, retro: pixel perfect
ui, gui, hud, user interface, interface, menu: ui gui interface
widget, control: control element
css, stylesheet, style sheet, theme, styling: uss style stylesheet
markup, xml, html, layout file: uxml
flexbox, flex, arrange, responsive, align: layout flex align
immediate mode: imgui ongui
data binding, sync, synchronize, two way: binding bind sync
text box, textbox, input field, text input, type in: textfield field
dropdown, drop down, combo box, popup: dropdown popup
scroll, scrolling, scrollable: scroll scrollview
dialog, modal, message box, prompt, confirmation: dialog displaydialog modal
file picker, file dialog, browse, file chooser: panel filepanel
bold, italic, markup, formatted text: rich text
slider, min max, between: range slider
multiline, multi line: textarea multiline
heading, section title: header
bubble, bubbling, propagate, trickle: propagation bubble dispatch
screen reader, blind, assistive, a11y: accessibility
keyboard, key, keystroke, keypress: key keyboard keycode
hotkey, key combination: shortcut
press, pressed, push down, tap, hit key: down press
held, hold, holding: held hold
let go, released, lift: up release
click, mouse, pointer, cursor: mouse click pointer cursor
hover, mouse over, rollover: hover over enter
scroll wheel, mouse wheel: scroll wheel
finger, tap, swipe, pinch, gesture, touchscreen, multitouch: touch
gamepad, joystick, thumbstick, joypad, controller, analog, stick: joystick gamepad axis controller
wasd, arrow keys, horizontal, vertical: axis
rebind, remap, controls, key binding, keybinding: input binding
tilt, shake, accelerometer, motion sensor: acceleration accelerometer gyroscope
gps, geolocation, latitude: location
rumble, haptic, buzz, vibration: vibrate haptic
virtual keyboard, on screen keyboard, soft keyboard: touchscreenkeyboard keyboard
vr, ar, headset, hmd, virtual reality, augmented reality, mixed reality: xr vr ar
properties panel, details panel, property panel, property editor: inspector
custom inspector, inspector ui: editor customeditor inspector
tool window, editor panel, dockable, editor tool, panel: editorwindow window
menu entry, menu command, menu bar, menu option: menuitem menu
right click, context: context contextmenu
visual aid, debug draw, debug drawing, wireframe, helper, marker, overlay: gizmo handles wire
manipulator, draggable, grip: handle
viewport, editor view, editor camera: sceneview view
selected, highlighted, selection: selection selected
unsaved, modified, dirty, changed: dirty modified change
ctrl z, undoable, history: undo
resource, content, project file, art: asset resource
on import, import hook, when imported, post process: postprocessor importer import
file format, file extension, file type: importer format extension
default settings, saved settings, reuse settings: preset default
graphics options, graphics settings, detail level, low end, high end, fidelity: quality
logo, startup screen, boot screen, launch screen: splash
emulate, emulator, simulate, preview: simulator preview
iap, in app purchase, monetize, buy, shop: purchase purchasing store
ads, advert, advertising: ads advertisement
telemetry, metrics, statistics, stats: analytics statistics metrics
ecs, dots, data oriented: entities ecs dots
simd, vectorize: burst simd
attached script, attached behaviour, attached behavior, part, functionality: component
category, label, classify: tag layer
instance change, local change, per instance, deviation, differ: override
starting point, starter, boilerplate: template
basic shape, primitive shape, blockout, greybox, placeholder: primitive
align, increment, grid: snap grid
fly, orbit, pan, look around: navigation flythrough
unclickable, selectable, pickable: picking pickability
ancestor, upward, up the hierarchy: parent
peer, sibling order: sibling
unload, close level, drop level: unload
press play, test game, playtest: play mode
seconds since start, since startup, since launch, running time, uptime: time realtimesincestartup
timestep, time step, tick rate, simulation rate: timestep fixeddeltatime
step physics, advance, manual step: simulate simulation
balance point, top heavy, tip over: center mass
interact, interaction, collide with, ignore each other: collision matrix layer ignore
concave, hollow, exact shape, complex shape: mesh convex concave
composite, multiple colliders, several colliders: compound composite
one way, jump through, drop through: platform effector
float, water, fluid, liquid: buoyancy water
conveyor, belt: surface effector
attract, repel, magnet: effector force field
motor, actuator, servo, powered: drive motor
snap off, breakable, breaking: break
surface direction, facing direction, surface orientation: normal
hit information, hit details, what was hit: raycasthit hit
nearest point, closest point: closestpoint
still touching, remain in contact, while touching, while inside: stay
speed of body, momentum, how fast moving: velocity linearvelocity
jump, gap, ladder, shortcut: link offmeshlink
steer, avoid, crowd: avoidance agent
reachable, valid position, on the navmesh: sampleposition path
take, recording, sequence, clip: clip
playback speed, play faster, play slower: speed pitch
condition, variable, input value: parameter
switch state, change state, move between, switch between: transition
pose, posture, t pose: pose
range of motion, joint limits: muscle limit
seamless, cycle, looping: loop
handles, slope, ease in: tangent
shadow quality, blocky shadows, shadow resolution: cascade shadow
shade, darken, cast: shadow
realtime and baked, hybrid, partly baked: mixed shadowmask
light bleeding, light leaking: leak
many lights, lots of lights, g buffer, gbuffer: deferred forward
no lighting, flat color, flat shaded, ignore lighting: unlit
portal, mask out, cut out: stencil
node based, visual, no code, without code: graph visual
custom pass, inject, extra pass, render feature: pass renderer feature inject
graphics commands, command list, rendering commands: commandbuffer
copy texture, fullscreen pass, full screen pass: blit copytexture
read back, readback, from gpu: readback readpixels asyncgpureadback
cpu access, cpu side, read write: readable
texel, pixel data: pixel
vram, video memory, texture memory, gpu memory: memory texture mipmap
grazing angle, steep angle, oblique: anisotropic aniso
six sided, six faces, 360: cubemap panoramic
volumetric, voxel, volume texture: texture3d 3d volume
dxt, astc, etc2, block compression: compression format
subdivide, subdivision, displacement: tessellation
depth illusion, fake depth: parallax heightmap
bokeh, focus blur, background blur: dof depth field
overlay camera, layer cameras, multiple cameras, weapon camera: stack overlay camera
focal length, sensor, real camera: physical camera
only certain objects, which objects, selectively: culling mask layer
widescreen, letterbox, aspect: aspect ratio
pixel density, retina, ppi: dpi
screen size, different screens, any screen: resolution scale
primary camera, default camera, active camera: main
unproject, screen to world, cursor position, under the cursor, under the mouse: screentoworldpoint screenpointtoray mouseposition
mesh from code, generate mesh, build mesh, procedural mesh: mesh vertices triangles
unit, metres, meters, real size: unit scale
turbulence, swirl, erratic: noise
over life, as they age, over their life: lifetime
secondary particles, child particles: sub emitter
soft edge, intersection: soft
layers of texture, splat, ground texture: terrain layer paint
weather, wear: erosion
cut up, cut out, frames: slice editor
brush, swatch: palette brush
collapsible, expandable, accordion, disclosure: foldout
virtualized, long list, rows: listview
table, spreadsheet, columns: multicolumn column
selector, find element: uquery query
visual editor, wysiwyg, visually: builder
hover state, pressed state: pseudo
drag and drop, dragging: drag drop
tab order, keyboard focus: focus
emoji, inline image: sprite emoji
distance field, crisp text: sdf
how field is drawn, field appearance, field display: propertydrawer drawer
padding, spacing, gap: space padding margin
only one, at most one, duplicates: disallowmultiplecomponent multiple
create menu, asset menu, new asset: createassetmenu
editor startup, editor launch, editor loads, editor opens: initializeonload
editor only, editor script, exclude from build: editor
editor preferences, per user: editorprefs preferences
wizard, form: wizard
progress bar, cancelable: progress
reimport, rescan, pick up changes: refresh import
import cache, shared cache, cache server: accelerator cache
asset path, where asset, file location: assetpath path guid
which platform, running on, current platform: platform
stay awake, screen dimming, screen timeout, screen off: sleeptimeout
keep running, unfocused: runinbackground focus
capture mouse, confine, trap, mouselook, mouse look: lockstate lock cursor
unsmoothed, unfiltered, raw: raw
typed, typing: inputstring keyboard
both eyes, each eye, stereoscopic: stereo
bitrate, audio quality: compression audio
low latency, sample accurate, beat, precise timing: scheduled dsp
siren, passing by: doppler
mood, mix state: snapshot
`;
