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
uniform highp sampler2D faces;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

vec2 velocityAt(vec2 pixel) {
    vec2 size = vec2(uvec2(textureSize(faces, 0).xy));
    vec4 _e12 = textureLod(faces, vec2(((pixel + vec2(0.5, 0.0)) / size)), 0.0);
    vec4 _e22 = textureLod(faces, vec2(((pixel + vec2(0.0, 0.5)) / size)), 0.0);
    return vec2(_e12.x, _e22.y);
}

Screen coverScreen(uint index_1) {
    vec2 clip = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip, 0.0, 1.0), clip);
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec2 pixel_1 = screen.position.xy;
    vec2 _e3 = velocityAt(pixel_1);
    float _e6 = _group_0_binding_0_fs.fluidCell;
    vec2 reach = (_e3 * (0.015 / _e6));
    vec2 _e11 = velocityAt((pixel_1 + reach));
    vec2 _e13 = velocityAt((pixel_1 - reach));
    _fs2p_location0 = vec4(_e3, (_e11 - _e13));
    return;
}
