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
smooth out vec2 _vs2fs_location0;

float contours(float level, float sharpness) {
    return pow(abs(((2.0 * fract(level)) - 1.0)), sharpness);
}

Screen coverScreen(uint index_1) {
    vec2 clip_1 = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip_1, 0.0, 1.0), clip_1);
}

vec2 halves(uint bits) {
    return ((vec2(float((bits & 65535u)), float((bits >> 16u))) + vec2(0.5)) / vec2(65536.0));
}

uint hash(uint value) {
    uint bits_1 = 0u;
    bits_1 = ((value ^ (value >> 16u)) * 2146121005u);
    uint _e7 = bits_1;
    uint _e8 = bits_1;
    bits_1 = ((_e7 ^ (_e8 >> 15u)) * 2221713035u);
    uint _e14 = bits_1;
    uint _e15 = bits_1;
    return (_e14 ^ (_e15 >> 16u));
}

float slope(vec2 cell, vec2 offset, float period, uint seed) {
    uvec2 wrapped = uvec2((cell - (floor(((cell + vec2(0.5)) / vec2(period))) * period)));
    uint _e21 = hash(((wrapped.x + (wrapped.y * 1021u)) + (seed * 1048583u)));
    vec2 _e22 = halves(_e21);
    return dot(((_e22 * 2.0) - vec2(1.0)), offset);
}

float noise(vec2 uv, float period_1, uint seed_1) {
    vec2 cell_1 = floor((uv * period_1));
    vec2 p = ((uv * period_1) - cell_1);
    vec2 ease = (((p * p) * p) * ((p * ((p * 6.0) - vec2(15.0))) + vec2(10.0)));
    vec2 across = vec2(1.0, 0.0);
    vec2 down = vec2(0.0, 1.0);
    float _e25 = slope(cell_1, p, period_1, seed_1);
    float _e28 = slope((cell_1 + across), (p - across), period_1, seed_1);
    float top = mix(_e25, _e28, ease.x);
    float _e33 = slope((cell_1 + down), (p - down), period_1, seed_1);
    float _e40 = slope((cell_1 + vec2(1.0)), (p - vec2(1.0)), period_1, seed_1);
    float bottom = mix(_e33, _e40, ease.x);
    return (1.8 * mix(top, bottom, ease.y));
}

float clouds(vec2 uv_1, float period_2, uint octaves, float roughness, uint seed_2) {
    float sum = 0.0;
    float weight = 1.0;
    float cells = 0.0;
    uint octave = 0u;
    cells = period_2;
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e36 = octave;
            octave = (_e36 + 1u);
        }
        loop_init = false;
        uint _e12 = octave;
        if ((_e12 < octaves)) {
        } else {
            break;
        }
        {
            float _e14 = sum;
            float _e15 = weight;
            uint _e16 = octave;
            float _e22 = cells;
            uint _e25 = octave;
            float _e27 = noise((uv_1 + vec2((0.137 * float(_e16)))), _e22, ((seed_2 * 16u) + _e25));
            sum = (_e14 + (_e15 * _e27));
            float _e30 = weight;
            weight = (_e30 * roughness);
            float _e32 = cells;
            cells = (_e32 * 2.0);
        }
    }
    float _e38 = sum;
    return _e38;
}

void main() {
    uint index = uint(gl_VertexID);
    Screen _e1 = coverScreen(index);
    gl_Position = _e1.position;
    _vs2fs_location0 = _e1.clip;
    return;
}
