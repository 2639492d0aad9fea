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
const vec2 KNEE = vec2(0.22, 1.1);
const vec2 SOLID_KNEE = vec2(1.0, 1.3);

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D source;

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

Screen coverScreen(uint index_1) {
    vec2 clip_1 = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip_1, 0.0, 1.0), clip_1);
}

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec4 blur(vec2 uv, vec2 reach) {
    vec2 other = vec2(reach.x, -(reach.y));
    vec4 _e10 = textureLod(source, vec2((uv + reach)), 0.0);
    vec4 _e15 = textureLod(source, vec2((uv - reach)), 0.0);
    vec4 _e21 = textureLod(source, vec2((uv + other)), 0.0);
    vec4 _e27 = textureLod(source, vec2((uv - other)), 0.0);
    vec4 sum = (((_e10 + _e15) + _e21) + _e27);
    return (sum / vec4(4.0));
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec2 _e2 = targetUv(screen.clip);
    vec2 _e3 = fwidth(_e2);
    vec4 _e6 = blur(_e2, (0.35 * _e3));
    float _e8 = peak(_e6.xyz);
    vec2 knee = mix(KNEE, SOLID_KNEE, clamp(_e6.w, 0.0, 1.0));
    _fs2p_location0 = vec4((((_e6.xyz * smoothstep(knee.x, knee.y, _e8)) * 2.5) / vec3(max(_e8, 2.5))), 1.0);
    return;
}
