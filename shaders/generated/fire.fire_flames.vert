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
    vec2 fluidCentre;
    vec2 fluidHalf;
    vec2 litCentre;
    vec2 litHalf;
    float lightHaze;
    float fireDt;
    float fireAgeing;
    float fireKept;
    vec2 fireWind;
    float fireTurbulence;
    float fireGain;
    vec4 frontEnds;
    vec4 frontDistances;
    vec4 frontHeats;
    vec4 frontColors;
    float firstEdge;
    float outwardFronts;
    vec2 fluidLastCentre;
    vec2 fluidLastHalf;
    vec2 fluidCurrent;
    float fluidCell;
    float fluidDt;
    float fluidResponse;
    float fluidDrag;
    float fluidTurbulence;
    float moteGroups;
    vec2 dustMapCentre;
    vec2 dustMapHalf;
    vec3 ashColor;
    float strands;
};
uniform highp sampler2D fireTiles;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_vs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec2 quadCorner(uint index_1) {
    return ((vec2(float((index_1 & 1u)), float(((index_1 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 tileCorner(uint index_2) {
    vec2 grid = vec2(32.0, 20.0);
    vec2 tile = vec2(float(((index_2 / 4u) % 32u)), float(((index_2 / 4u) / 32u)));
    vec2 middle = ((((tile + vec2(0.5)) / grid) * 2.0) - vec2(1.0));
    vec2 _e26 = targetUv(middle);
    vec4 _e28 = textureLod(fireTiles, vec2(_e26), 0.0);
    bool isHot = (_e28.x > 0.5);
    vec2 _e35 = quadCorner(index_2);
    return (((((tile + vec2(0.5)) + ((0.5 * _e35) * float(isHot))) / grid) * 2.0) - vec2(1.0));
}

vec2 boxHalf() {
    vec2 _e2 = _group_0_binding_0_vs.viewHalf;
    return (_e2 * 1.1);
}

vec2 boxPoint(vec2 clip_1) {
    vec2 _e5 = boxHalf();
    return ((clip_1 * vec2(1.0, -1.0)) * _e5);
}

vec2 toClip(vec2 position_1, vec2 extent) {
    return ((position_1 / extent) * vec2(1.0, -1.0));
}

vec2 boxUv(vec2 position_2) {
    vec2 _e1 = boxHalf();
    vec2 _e2 = toClip(position_2, _e1);
    vec2 _e3 = targetUv(_e2);
    return _e3;
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

vec4 fenced(vec4 heat_1, vec4 ahead, float softness) {
    vec4 _e5 = _group_0_binding_0_vs.frontDistances;
    bvec4 isInward = lessThan(_e5, vec4(0.0));
    vec4 outward = mix(ahead, vec4(512.0), isInward);
    vec4 inward = mix(vec4(-512.0), ahead, isInward);
    float _e24 = _group_0_binding_0_vs.outwardFronts;
    float beyond = ((_e24 > 0.0) ? min(min(outward.x, outward.y), min(outward.z, outward.w)) : -512.0);
    float _e31 = peak(inward.xyz);
    float strayed = clamp((1.0 + (max(beyond, max(inward.w, _e31)) / softness)), 0.0, 1.0);
    float _e41 = peak(heat_1.xyz);
    return vec4((heat_1.xyz * mix(1.0, clamp((heat_1.w / max(_e41, 0.0001)), 0.0, 1.0), strayed)), heat_1.w);
}

void main() {
    uint index = uint(gl_VertexID);
    vec2 _e1 = tileCorner(index);
    Screen _tmp_return = Screen(vec4(_e1, 0.0, 1.0), _e1);
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.clip;
    return;
}
