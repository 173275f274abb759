-- The platformer's level in LOVE. Here the game draws its hero itself, between two of the scene's layers.
local ffi = require("ffi")
local scenery = require("scenery")
local C = scenery.lib

local start = { x = -1560, y = -300 }
local radius, walking_speed, jumping_speed, step_seconds = 32, 500, 1300, 1 / 120
local scene, renderer, view, world, ground, hero, title
local splits = ffi.new("ScenerySplit[1]")
local camera = { x = start.x, y = start.y }
local facing, unplayed, coins, pacing = 1, 0, 0, C.SCENERY_UNTIL_SETTLED

local function take_bodies()
    if ground then ground:destroy() end
    ground = love.physics.newBody(world)
    local options = ffi.new("SceneryBodyOptions", { convex = true, chains = true, tolerance = 0.5 })
    local bodies, count = scenery.list("SceneryBody", scenery.bodies, scene, options)
    for index = 0, count - 1 do
        local body, points, shape = bodies[index], {}, nil
        for at = 0, tonumber(body.point_count) - 1 do
            points[#points + 1], points[#points + 2] = body.points[at].x, body.points[at].y
        end
        if body.shape == C.SCENERY_SHAPE_CHAIN then
            shape = love.physics.newChainShape(false, points)
            shape:setPreviousVertex(body.before.x, body.before.y)
            shape:setNextVertex(body.after.x, body.after.y)
        elseif body.shape == C.SCENERY_SHAPE_POLYGON then
            shape = love.physics.newPolygonShape(points)
        end
        if shape then
            local fixture = love.physics.newFixture(ground, shape)
            fixture:setSensor(body.kind == C.SCENERY_SENSOR)
            fixture:setUserData({ id = ffi.string(body.id), item = body.item, one_way = body.kind == C.SCENERY_ONE_WAY })
        end
    end
    -- The list must outlive what was read from it.
    scenery.free(ffi.gc(bodies, nil))
end

local function data_of(contact)
    local first, second = contact:getFixtures()
    return first:getUserData() or second:getUserData()
end

-- LOVE's chains have two sides, so a ledge lets through all that is not coming down on it.
local function pass_ledges(_, _, contact)
    local _, y = contact:getPositions()
    local _, fall = hero:getLinearVelocity()
    if data_of(contact).one_way and (fall < -walking_speed or y < hero:getY() - radius / 2) then
        contact:setEnabled(false)
    end
end

-- The id of what the hero stands on; nil in the air.
local function floor()
    for _, contact in ipairs(hero:getContacts()) do
        local _, y = contact:getPositions()
        if y and contact:isEnabled() and y > hero:getY() - radius / 2 then return data_of(contact).id end
    end
end

local function collect_coins()
    for _, contact in ipairs(hero:getContacts()) do
        local data = data_of(contact)
        if contact:isTouching() and data.id:find("^coin") and scenery.has_item(scene, data.item) then
            scenery.remove_items(scene, ffi.new("SceneryItem[1]", data.item), 1)
            coins = coins - 1
        end
    end
end

local function blast()
    local layer = scenery.get("size_t", scenery.find_layer, scene, "ground")
    local items, count = scenery.list("SceneryItem", scenery.layer_items, scene, layer)
    local only = ffi.new("SceneryItem[?]", count + 1)
    ffi.copy(only, items, count * ffi.sizeof("SceneryItem"))
    if C.scenery_find_item(scene, "bridge", only + count) == C.SCENERY_OK then count = count + 1 end
    local options = ffi.new("SceneryEraseOptions", { only = only, only_count = count })
    scenery.erase_brush(scene, ffi.new("SceneryVec2", hero:getX(), hero:getY() + 28), 1, 110, options)
    take_bodies()
end

local function step()
    local walk = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
    local stands, _, fall = floor(), hero:getLinearVelocity()
    local jumps = stands and love.keyboard.isDown("space")
    local rests = stands and walk == 0 and not jumps and fall > -walking_speed
    hero:setGravityScale(rests and 0 or 1)
    hero:setLinearVelocity(walk * walking_speed, rests and 0 or jumps and -jumping_speed or fall)
    world:update(step_seconds)
    if hero:getY() > 2000 then
        hero:setPosition(start.x, start.y)
        hero:setLinearVelocity(0, 0)
    end
    if walk ~= 0 then facing = walk end
    collect_coins()
    camera.x = camera.x + (hero:getX() - camera.x) * 0.05
    camera.y = camera.y + (hero:getY() - 120 - camera.y) * 0.05
end

local function draw_hero()
    local feet = scenery.get("SceneryVec2", scenery.world_to_screen, view, { hero:getX(), hero:getY() }, nil)
    love.graphics.push("all")
    love.graphics.translate(love.window.fromPixels(feet.x, feet.y))
    love.graphics.scale(facing * love.window.fromPixels(view.zoom), love.window.fromPixels(view.zoom))
    for _, part in ipairs({
        { 0.1, 0.15, 0.35, 0, -33, 33, 33 },
        { 0.3, 0.6, 1, 0, -33, 30, 30 },
        { 1, 1, 1, 3, -42, 8, 10 },
        { 1, 1, 1, 19, -42, 7, 10 },
        { 0.1, 0.15, 0.35, 6, -41, 4, 5 },
        { 0.1, 0.15, 0.35, 21, -41, 3, 5 },
    }) do
        love.graphics.setColor(unpack(part, 1, 3))
        love.graphics.ellipse("fill", unpack(part, 4))
        love.graphics.ellipse("line", unpack(part, 4))
    end
    love.graphics.pop()
end

function love.load()
    scene = scenery.get("SceneryScene", scenery.scene_load, love.filesystem.getSource() .. "/../../stages/hills.scene", nil)
    renderer = scenery.love_renderer()
    view = scenery.get("SceneryView", scenery.scene_view, scene, love.graphics.getPixelDimensions())
    splits[0].layer = scenery.get("size_t", scenery.find_layer, scene, "things")
    view.splits, view.split_count = splits, 1
    local group = scenery.get("SceneryItem", scenery.find_item, scene, "coins")
    coins = select(2, scenery.list("SceneryItem", scenery.group_items, scene, group))

    love.physics.setMeter(100)
    world = love.physics.newWorld(0, 2500, false)
    world:setCallbacks(nil, nil, pass_ledges)
    hero = love.physics.newBody(world, start.x, start.y, "dynamic")
    love.physics.newFixture(hero, love.physics.newCircleShape(0, -radius, radius)):setFriction(0)
    hero:setFixedRotation(true)
    take_bodies()
end

function love.keypressed(key)
    if key == "x" then blast() end
    if key == "escape" then love.event.quit() end
end

function love.update(seconds)
    unplayed = math.min(unplayed + seconds, 0.25)
    while unplayed > 0 do
        step()
        unplayed = unplayed - step_seconds
    end
    local place = floor() and ("on %s at depth %.0f"):format(floor(), hero:getY()) or "in the air"
    local now = ("Arrows walk, Space jumps, X blasts | %d coins left | %s"):format(coins, place)
    if now ~= title then love.window.setTitle(now) end
    title = now
end

function love.draw()
    view.width, view.height = love.graphics.getPixelDimensions()
    view.zoom = view.height / 1000
    -- On whole pixels, the renderer can keep most of the last frame.
    view.center = { math.floor(camera.x * view.zoom) / view.zoom, math.floor(camera.y * view.zoom) / view.zoom }
    scenery.prepare(renderer, scene, view, 1, pacing)
    pacing = C.SCENERY_NEVER_WAIT
    scenery.draw(renderer, 0)
    draw_hero()
    love.graphics.flushBatch()
    scenery.draw(renderer, 1)
end

function love.quit()
    scenery.renderer_destroy(renderer)
    scenery.scene_destroy(scene)
end
