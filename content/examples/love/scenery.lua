-- Scenery's C interface for LuaJIT. `scenery.find_item(scene, "door", out)` calls scenery_find_item, and raises
-- its error if it fails. Copy this file into your own game.
local ffi = require("ffi")

local lib = ffi.load("scenery")
ffi.cdef("const char* scenery_declarations(void);")
ffi.cdef(ffi.string(lib.scenery_declarations()))

local status_type = ffi.typeof("SceneryStatus")

local scenery = setmetatable({ lib = lib }, {
    __index = function(self, name)
        local call = lib["scenery_" .. name]
        self[name] = function(...)
            local result = call(...)
            if ffi.istype(status_type, result) and result ~= lib.SCENERY_OK then
                error(ffi.string(lib.scenery_last_error()), 2)
            end
            return result
        end
        return self[name]
    end,
})

local function call_with_outputs(call, arguments, count, first, second)
    arguments[count + 1], arguments[count + 2] = first, second
    call(unpack(arguments, 1, count + (second and 2 or 1)))
end

-- The one output, of that C type, of a call: `scenery.get("SceneryItem", scenery.find_item, scene, "door")`.
function scenery.get(type, call, ...)
    local out = ffi.new(type .. "[1]")
    call_with_outputs(call, { ... }, select("#", ...), out)
    return ffi.new(type, out[0])
end

-- The list that a call gives, counted from 0, and its length. It is freed once nothing refers to it.
function scenery.list(type, call, ...)
    local out, count = ffi.new("const " .. type .. "*[1]"), ffi.new("size_t[1]")
    call_with_outputs(call, { ... }, select("#", ...), out, count)
    return ffi.gc(out[0], lib.scenery_free), tonumber(count[0])
end

-- A renderer on LOVE's own context.
function scenery.love_renderer()
    ffi.cdef("void* SDL_GL_GetProcAddress(const char* name);")
    local sdl = ffi.os == "Windows" and ffi.load("SDL2") or ffi.C
    local loader = ffi.cast("SceneryGlLoader", sdl.SDL_GL_GetProcAddress)
    return scenery.get("SceneryRenderer", scenery.renderer_create, loader, nil)
end

return scenery
