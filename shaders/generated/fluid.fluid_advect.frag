#version 300 es

precision highp float;
precision highp int;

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
struct Screen {
    vec4 position;
    vec2 clip;
};
struct Dust {
    float density;
    float burnt;
    vec2 current;
};
uniform highp sampler2D faces;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D fluid;

uniform highp sampler2D pressure;

uniform highp sampler2D dustMap;

uniform highp sampler2D forces;

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

vec3 facesAt(vec2 pixel, vec2 size) {
    vec4 _e6 = textureLod(faces, vec2((pixel / size)), 0.0);
    return _e6.xyz;
}

vec3 sharpFacesAt(vec2 uv) {
    vec2 size_1 = vec2(uvec2(textureSize(faces, 0).xy));
    vec2 cell = (floor(((uv * size_1) - vec2(0.5))) + vec2(0.5));
    vec2 t = ((uv * size_1) - cell);
    vec2 before = (t * ((t * (vec2(1.0) - (0.5 * t))) - vec2(0.5)));
    vec2 after = ((t * t) * ((0.5 * t) - vec2(0.5)));
    vec2 inner = ((vec2(1.0) - before) - after);
    vec2 middle = (cell + ((t * (vec2(0.5) + (t * (vec2(2.0) - (1.5 * t))))) / inner));
    vec3 _e47 = facesAt(middle, size_1);
    vec3 _e53 = facesAt(vec2((cell.x - 1.0), middle.y), size_1);
    vec3 _e63 = facesAt(vec2((cell.x + 2.0), middle.y), size_1);
    vec3 _e73 = facesAt(vec2(middle.x, (cell.y - 1.0)), size_1);
    vec3 _e83 = facesAt(vec2(middle.x, (cell.y + 2.0)), size_1);
    return ((((_e47 + ((_e53 - _e47) * before.x)) + ((_e63 - _e47) * after.x)) + ((_e73 - _e47) * before.y)) + ((_e83 - _e47) * after.y));
}

vec2 driftOf(vec4 texel, float dt) {
    return ((texel.xy + (texel.zw * clamp(((0.5 * dt) / 0.03), -1.0, 1.0))) * dt);
}

vec2 lastUv(vec2 position) {
    vec2 _e3 = _group_0_binding_0_fs.fluidLastCentre;
    vec2 _e7 = _group_0_binding_0_fs.fluidLastHalf;
    return ((((position - _e3) / _e7) * 0.5) + vec2(0.5));
}

bool wasOnGrid(vec2 position_1) {
    vec2 _e3 = _group_0_binding_0_fs.fluidLastCentre;
    vec2 _e8 = _group_0_binding_0_fs.fluidLastHalf;
    float _e11 = _group_0_binding_0_fs.fluidCell;
    return all(lessThan(abs((position_1 - _e3)), (_e8 - vec2(_e11))));
}

vec3 arriving(vec2 place, vec2 side, vec2 ambient) {
    float _e5 = _group_0_binding_0_fs.fluidCell;
    vec2 face = (place - ((0.5 * _e5) * side));
    vec2 _e12 = lastUv(face);
    vec4 _e14 = textureLod(fluid, vec2(_e12), 0.0);
    float _e17 = _group_0_binding_0_fs.fluidDt;
    vec2 _e19 = driftOf(_e14, -(_e17));
    vec2 start = (face + _e19);
    vec2 _e23 = _group_0_binding_0_fs.fluidLastHalf;
    vec2 lastCell = ((2.0 * _e23) / vec2(uvec2(textureSize(faces, 0).xy)));
    vec2 _e36 = lastUv((start + ((0.5 * lastCell) * side)));
    vec3 _e37 = sharpFacesAt(_e36);
    bool _e38 = wasOnGrid(start);
    return (_e38 ? _e37 : vec3(ambient, 0.0));
}

float curlAt(vec2 place_1) {
    vec2 _e3 = lastUv(place_1);
    vec4 _e5 = textureLod(pressure, vec2(_e3), 0.0);
    return _e5.w;
}

vec2 confinement(vec2 place_2) {
    float _e3 = _group_0_binding_0_fs.fluidCell;
    vec2 across = vec2(_e3, 0.0);
    float _e7 = curlAt((place_2 + across));
    float _e10 = curlAt((place_2 - across));
    float _e15 = curlAt((place_2 + across.yx));
    float _e19 = curlAt((place_2 - across.yx));
    vec2 rise = vec2((abs(_e7) - abs(_e10)), (abs(_e15) - abs(_e19)));
    float _e32 = curlAt(place_2);
    float _e36 = _group_0_binding_0_fs.fluidTurbulence;
    return (((vec2(rise.y, -(rise.x)) / vec2((length(rise) + 2.0))) * _e32) * _e36);
}

Screen coverScreen(uint index_1) {
    vec2 clip_1 = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip_1, 0.0, 1.0), clip_1);
}

vec2 placeOf(vec2 pixel_1) {
    vec2 _e3 = _group_0_binding_0_fs.fluidCentre;
    vec2 _e6 = _group_0_binding_0_fs.fluidHalf;
    float _e10 = _group_0_binding_0_fs.fluidCell;
    return ((_e3 - _e6) + (pixel_1 * _e10));
}

bool hasDustMap() {
    float _e3 = _group_0_binding_0_fs.dustMapHalf.x;
    return (_e3 > 0.0);
}

Dust dustAt(vec2 position_2) {
    Dust here = Dust(1.0, 0.0, vec2(0.0));
    bool _e7 = hasDustMap();
    if (_e7) {
        vec2 _e12 = _group_0_binding_0_fs.dustMapCentre;
        vec2 _e16 = _group_0_binding_0_fs.dustMapHalf;
        vec4 texel_1 = textureLod(dustMap, vec2(((((position_2 - _e12) / _e16) * 0.5) + vec2(0.5))), 0.0);
        here = Dust(texel_1.x, texel_1.y, ((((texel_1.zw * 255.0) / vec2(127.0)) - vec2(1.0)) * 254.0));
    }
    Dust _e39 = here;
    return _e39;
}

vec2 ambientAt(vec2 position_3) {
    vec2 _e3 = _group_0_binding_0_fs.fluidCurrent;
    Dust _e4 = dustAt(position_3);
    return (_e3 + _e4.current);
}

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec2 toClip(vec2 position_4, vec2 extent) {
    return ((position_4 / extent) * vec2(1.0, -1.0));
}

vec2 pushAt(vec2 position_5, float response) {
    vec2 push = vec2(0.0);
    bool local = false;
    float _e7 = _group_0_binding_0_fs.forceScale;
    if (((response * _e7) != 0.0)) {
        vec2 _e16 = _group_0_binding_0_fs.boxHalf;
        local = all(lessThan(abs(position_5), _e16));
    } else {
        local = false;
    }
    bool _e20 = local;
    if (_e20) {
        vec2 _e25 = _group_0_binding_0_fs.boxHalf;
        vec2 _e26 = toClip(position_5, _e25);
        vec2 _e27 = targetUv(_e26);
        vec4 _e29 = textureLod(forces, vec2(_e27), 0.0);
        vec4 channels = clamp(_e29, vec4(0.0), vec4(1.0));
        float _e36 = _group_0_binding_0_fs.forceScale;
        push = (((channels.xy - channels.zw) * _e36) * response);
    }
    vec2 _e39 = push;
    return _e39;
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec2 gust = vec2(0.0);
    float swell = 0.0;
    vec2 _e3 = placeOf(screen.position.xy);
    float dt_1 = _group_0_binding_0_fs.fluidDt;
    vec2 _e7 = ambientAt(_e3);
    float _e10 = _group_0_binding_0_fs.fluidResponse;
    vec2 _e11 = pushAt(_e3, _e10);
    gust = (_e11 * dt_1);
    bool _e16 = wasOnGrid(_e3);
    if (_e16) {
        vec3 _e20 = arriving(_e3, vec2(1.0, 0.0), _e7);
        vec3 _e24 = arriving(_e3, vec2(0.0, 1.0), _e7);
        vec2 _e25 = gust;
        vec2 _e30 = confinement(_e3);
        gust = (_e25 + ((vec2(_e20.x, _e24.y) - _e7) + (_e30 * dt_1)));
        swell = (_e20.z * exp((-(dt_1) / 0.16)));
    }
    vec2 _e40 = gust;
    float haste = (length(_e40) / 420.0);
    vec2 _e44 = gust;
    float _e47 = _group_0_binding_0_fs.fluidDrag;
    float _e56 = swell;
    _fs2p_location0 = vec4((_e7 + (_e44 / vec2((1.0 + ((_e47 + (haste * haste)) * dt_1))))), _e56, 0.0);
    return;
}
