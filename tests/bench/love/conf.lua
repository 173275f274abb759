function love.conf(settings)
    settings.window = {width = 1920, height = 1080, vsync = 0, title = "LOVE"}
    settings.modules.audio = false
    settings.modules.sound = false
    settings.modules.joystick = false
    settings.modules.physics = false
end
