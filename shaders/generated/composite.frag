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

uniform highp sampler2D scene;

uniform highp sampler2D source;

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

vec3 toneMap(vec3 light, float solid) {
    float shoulder = mix(0.72, 0.9999, solid);
    float _e5 = peak(light);
    float brightness = max(_e5, 0.0001);
    float over = max(0.0, (brightness - shoulder));
    float mapped = (min(brightness, shoulder) + (((1.0 - shoulder) * over) / ((over + 1.0) - shoulder)));
    return mix((light * (mapped / brightness)), vec3(mapped), ((over * over) / ((over * over) + 7.0)));
}

Screen coverScreen(uint index_1) {
    vec2 clip_1 = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip_1, 0.0, 1.0), clip_1);
}

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

float dither(vec2 pixel) {
    return ((fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0);
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec2 _e2 = targetUv(screen.clip);
    vec4 drawn = textureLod(scene, vec2(_e2), 0.0);
    float solid_1 = clamp(drawn.w, 0.0, 1.0);
    vec4 _e12 = textureLod(source, vec2(_e2), 0.0);
    float _e16 = _group_0_binding_0_fs.bloom;
    vec3 bloom = ((_e12.xyz * _e16) * (1.0 - solid_1));
    vec3 _e23 = toneMap((drawn.xyz + bloom), solid_1);
    float _e29 = _group_0_binding_0_fs.invert;
    float _e33 = dither(screen.position.xy);
    _fs2p_location0 = vec4((mix(_e23, (vec3(1.0) - _e23), _e29) + vec3(((0.98 * _e33) * (1.0 - solid_1)))), solid_1);
    return;
}
