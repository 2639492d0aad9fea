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
struct Dust {
    float density;
    float burnt;
    vec2 current;
};
layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D sky;

uniform highp sampler2D dust;

uniform highp sampler2D fluid;

uniform highp sampler2D dustMap;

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

bool hasDustMap() {
    float _e3 = _group_0_binding_0_fs.dustMapHalf.x;
    return (_e3 > 0.0);
}

Dust dustAt(vec2 position_1) {
    Dust here = Dust(1.0, 0.0, vec2(0.0));
    bool _e7 = hasDustMap();
    if (_e7) {
        vec2 _e12 = _group_0_binding_0_fs.dustMapCentre;
        vec2 _e16 = _group_0_binding_0_fs.dustMapHalf;
        vec4 texel = textureLod(dustMap, vec2(((((position_1 - _e12) / _e16) * 0.5) + vec2(0.5))), 0.0);
        here = Dust(texel.x, texel.y, ((((texel.zw * 255.0) / vec2(127.0)) - vec2(1.0)) * 254.0));
    }
    Dust _e39 = here;
    return _e39;
}

vec2 ambientAt(vec2 position_2) {
    vec2 _e3 = _group_0_binding_0_fs.fluidCurrent;
    Dust _e4 = dustAt(position_2);
    return (_e3 + _e4.current);
}

vec4 fluidAt(vec2 position_3) {
    vec2 _e3 = _group_0_binding_0_fs.fluidCentre;
    vec2 place_1 = (position_3 - _e3);
    vec2 _e8 = _group_0_binding_0_fs.fluidHalf;
    if (all(lessThan(abs(place_1), _e8))) {
        vec2 _e15 = _group_0_binding_0_fs.fluidHalf;
        vec4 _e23 = textureLod(fluid, vec2((((place_1 / _e15) * 0.5) + vec2(0.5))), 0.0);
        return _e23;
    }
    vec2 _e24 = ambientAt(position_3);
    return vec4(_e24, 0.0, 0.0);
}

vec3 dustHaze(vec2 position_4, float hue) {
    vec2 place = vec2(0.0);
    place = position_4;
    float _e6 = _group_0_binding_0_fs.fluidHalf.x;
    if ((_e6 > 0.0)) {
        vec2 _e9 = place;
        vec4 _e10 = fluidAt(position_4);
        vec2 _e12 = ambientAt(position_4);
        place = (_e9 - (0.2 * (_e10.xy - _e12)));
    }
    vec2 _e19 = place;
    vec2 _e20 = dustUv(_e19);
    vec4 fine = textureLod(sky, vec2((5.0 * _e20)), 0.0);
    vec2 _e25 = place;
    Dust _e33 = dustAt((_e25 + (100.0 * (fine.xy - vec2(0.5)))));
    float billows = clamp((((1.9 * fine.z) + (0.7 * fine.w)) - 0.75), 0.0, 1.0);
    float bank = ((smoothstep(0.1, 0.8, (_e33.density * (0.8 + (0.4 * billows)))) * (0.75 + (0.55 * billows))) + ((0.1 * (0.4 + billows)) * (1.0 - _e33.burnt)));
    float embers = (1.0 - abs(((2.0 * fine.w) - 1.0)));
    vec3 _e77 = _group_0_binding_0_fs.ashColor;
    vec3 ash = ((_e77 * _e33.burnt) * (0.45 + ((billows * embers) * embers)));
    vec3 _e87 = _group_0_binding_0_fs.moteColorA;
    vec3 _e90 = _group_0_binding_0_fs.moteColorB;
    float _e95 = _group_0_binding_0_fs.haze;
    return (((mix(_e87, _e90, hue) * bank) * _e95) + ash);
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec3 haze = vec3(0.0);
    vec2 _e2 = toWorld(screen.clip);
    vec4 _e5 = _group_0_binding_0_fs.skyAxes;
    vec4 _e10 = _group_0_binding_0_fs.skyAxes;
    vec2 place_2 = vec2(dot(_e2, _e5.xy), dot(_e2, _e10.zw));
    vec4 _e21 = _group_0_binding_0_fs.skyOffset;
    vec4 far = textureLod(sky, vec2(((place_2 / vec2(2300.0)) + _e21.xy)), 0.0);
    vec4 _e34 = _group_0_binding_0_fs.skyOffset;
    vec4 near = textureLod(sky, vec2(((place_2.yx / vec2(1300.0)) + _e34.wz)), 0.0);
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
    {
        bool _e133 = hasDustMap();
        if (_e133) {
            vec3 _e135 = dustHaze(_e2, field.y);
            haze = _e135;
        }
    }
    float corner = (dot(screen.clip, screen.clip) * 0.5);
    vec3 _e143 = _group_0_binding_0_fs.spaceColor;
    vec3 _e145 = haze;
    float _e149 = _group_0_binding_0_fs.vignette;
    vec3 _e156 = _group_0_binding_0_fs.edgeGlow;
    vec3 color = ((((_e143 + nebula) + _e145) * (1.0 - (_e149 * corner))) + ((_e156 * corner) * corner));
    _fs2p_location0 = vec4(sqrt(color), 1.0);
    return;
}
