// Each kind of gradient, made of a gradient such as `Color.gradient`.

extension ShapeStyle where Self == LinearGradient {
  public static func linearGradient(
    _ gradient: AnyGradient, startPoint: UnitPoint, endPoint: UnitPoint
  ) -> some ShapeStyle {
    LinearGradient(gradient: gradient.gradient, startPoint: startPoint, endPoint: endPoint)
  }
}

extension ShapeStyle where Self == RadialGradient {
  public static func radialGradient(
    _ gradient: AnyGradient, center: UnitPoint = .center, startRadius: CGFloat = 0,
    endRadius: CGFloat
  ) -> some ShapeStyle {
    RadialGradient(
      gradient: gradient.gradient, center: center, startRadius: startRadius, endRadius: endRadius)
  }
}

extension ShapeStyle where Self == EllipticalGradient {
  public static func ellipticalGradient(
    _ gradient: AnyGradient, center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
    endRadiusFraction: CGFloat = 0.5
  ) -> some ShapeStyle {
    EllipticalGradient(
      gradient: gradient.gradient, center: center, startRadiusFraction: startRadiusFraction,
      endRadiusFraction: endRadiusFraction)
  }
}

extension ShapeStyle where Self == AngularGradient {
  public static func angularGradient(
    _ gradient: AnyGradient, center: UnitPoint = .center, startAngle: Angle, endAngle: Angle
  ) -> some ShapeStyle {
    AngularGradient(
      gradient: gradient.gradient, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  public static func conicGradient(
    _ gradient: AnyGradient, center: UnitPoint = .center, angle: Angle = .zero
  ) -> some ShapeStyle {
    AngularGradient(gradient: gradient.gradient, center: center, angle: angle)
  }
}

extension GraphicsContext.Shading {
  public static func linearGradient(
    _ gradient: AnyGradient, startPoint: CGPoint, endPoint: CGPoint,
    options: GraphicsContext.GradientOptions = []
  ) -> Self {
    linearGradient(gradient.gradient, startPoint: startPoint, endPoint: endPoint, options: options)
  }

  public static func radialGradient(
    _ gradient: AnyGradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat,
    options: GraphicsContext.GradientOptions = []
  ) -> Self {
    radialGradient(
      gradient.gradient, center: center, startRadius: startRadius, endRadius: endRadius,
      options: options)
  }

  public static func conicGradient(
    _ gradient: AnyGradient, center: CGPoint, angle: Angle = Angle(),
    options: GraphicsContext.GradientOptions = []
  ) -> Self {
    conicGradient(gradient.gradient, center: center, angle: angle, options: options)
  }
}
