#version 300 es

precision highp float;
precision highp int;

struct Screen {
    vec4 position;
    vec2 clip;
};
struct Uniforms {
    vec2 viewHalf;
    vec2 boxHalf;
    vec2 cameraShift;
    vec2 dustOffset;
    vec4 skyOffset;
    vec2 lightSize;
    float lightScale;
    float pixel;
    float dt;
    float time;
    float textureUp;
    float seed;
    vec3 moteColorA;
    float moteDt;
    vec3 moteColorB;
    float filaments;
    vec3 nebulaColorA;
    float haze;
    vec3 nebulaColorB;
    float vignette;
    vec3 spaceColor;
    float invert;
    vec3 edgeGlow;
    float reseed;
    vec3 nebulaRim;
    float wisps;
    vec4 skyAxes;
    vec4 dustShape;
    vec2 dustLean;
    float compression;
    float bloom;
    vec2 origin;
    float gatherCompression;
    float forceScale;
    uint motes;
    uint wideMotes;
    uint slots;
    uint dots;
    uint wideDots;
    uint bornFirst;
    uint born;
    uint runs;
    uint births;
    uint firstObstacle;
    uint obstacles;
    vec4 moteLaunch;
    vec4 moteFlight;
    vec4 moteGlow[4];
    vec4 pages[160];
};
layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D sky;

uniform highp sampler2D dust;

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

Screen coverScreen(uint index_1) {
    vec2 clip_1 = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip_1, 0.0, 1.0), clip_1);
}

vec2 toWorld(vec2 clip) {
    vec2 _e7 = _group_0_binding_0_fs.viewHalf;
    return ((clip * vec2(1.0, -1.0)) * _e7);
}

vec2 dustUv(vec2 position) {
    vec2 _e6 = _group_0_binding_0_fs.dustOffset;
    return ((position / vec2(3072.0)) + _e6);
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec3 haze = vec3(0.0);
    vec2 _e2 = toWorld(screen.clip);
    vec4 _e5 = _group_0_binding_0_fs.skyAxes;
    vec4 _e10 = _group_0_binding_0_fs.skyAxes;
    vec2 place = vec2(dot(_e2, _e5.xy), dot(_e2, _e10.zw));
    vec4 _e21 = _group_0_binding_0_fs.skyOffset;
    vec4 far = textureLod(sky, vec2(((place / vec2(2300.0)) + _e21.xy)), 0.0);
    vec4 _e34 = _group_0_binding_0_fs.skyOffset;
    vec4 near = textureLod(sky, vec2(((place.yx / vec2(1300.0)) + _e34.wz)), 0.0);
    vec2 _e41 = dustUv(_e2);
    vec4 field = textureLod(dust, vec2(_e41), 0.0);
    vec2 depth = ((far.xy + (0.3 * (near.yx - vec2(0.5)))) + vec2((0.07 * ((far.w + near.w) - 1.0))));
    float _e77 = _group_0_binding_0_fs.wisps;
    vec2 clouds = clamp(mix(((depth - vec2(0.24)) * 1.3), (vec2(1.0) - (abs((depth - vec2(0.6))) * 4.0)), _e77), vec2(0.0), vec2(1.0));
    vec2 glow = (clouds * clouds);
    float lane = mix(far.z, near.z, 0.4);
    float open = smoothstep(0.32, 0.54, lane);
    float rim = (open * clamp(((0.72 - lane) * 4.0), 0.0, 1.0));
    vec3 _e96 = _group_0_binding_0_fs.nebulaColorA;
    vec3 _e101 = _group_0_binding_0_fs.nebulaColorB;
    vec3 _e112 = _group_0_binding_0_fs.nebulaRim;
    vec3 nebula = ((((_e96 * glow.x) + (_e101 * glow.y)) * (0.25 + (0.75 * open))) + (((_e112 * rim) * rim) * glow.x));
    vec3 _e120 = _group_0_binding_0_fs.moteColorA;
    vec3 _e123 = _group_0_binding_0_fs.moteColorB;
    float _e130 = _group_0_binding_0_fs.haze;
    haze = ((mix(_e120, _e123, field.y) * field.x) * _e130);
    float corner = (dot(screen.clip, screen.clip) * 0.5);
    vec3 _e140 = _group_0_binding_0_fs.spaceColor;
    vec3 _e142 = haze;
    float _e146 = _group_0_binding_0_fs.vignette;
    vec3 _e153 = _group_0_binding_0_fs.edgeGlow;
    vec3 color = ((((_e140 + nebula) + _e142) * (1.0 - (_e146 * corner))) + ((_e153 * corner) * corner));
    _fs2p_location0 = vec4(sqrt(color), 1.0);
    return;
}
