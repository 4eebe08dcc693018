# `deploy/build.py lambda` copies this beside the zip, with the zip's runtime and architecture.
AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Outrider, web search and page fetch behind a Function URL

Parameters:
  Token:
    Type: String
    NoEcho: true
    AllowedPattern: "[!-~]{16,}"
    ConstraintDescription: must be 16 or more characters with no space, as from `openssl rand -hex 24`
    Description: What callers must show
  WebhookSecret:
    Type: String
    NoEcho: true
    Default: ""
    Description: What callers may sign a body with instead
  Plan:
    Type: String
    Default: ""
    Description: Engines and their order, such as searxng,tavily. Empty uses whatever is set below
  SearxngUrl:
    Type: String
    NoEcho: true
    Default: ""
    Description: A SearXNG instance with JSON switched on
  TavilyApiKey:
    Type: String
    NoEcho: true
    Default: ""
  BraveApiKey:
    Type: String
    NoEcho: true
    Default: ""
  ExaApiKey:
    Type: String
    NoEcho: true
    Default: ""
  RedisUrl:
    Type: String
    NoEcho: true
    Default: ""
    Description: Shares the cache and daily limits between instances
  DailyLimit:
    Type: Number
    MinValue: 0
    Default: 0
    Description: The most calls a day to each of Tavily, Brave and Exa that has a key. It needs RedisUrl. 0 is no limit
  MaxConcurrency:
    Type: Number
    MinValue: 0
    Default: 0
    Description: The most instances at once, which Lambda reserves from the account's quota. 0 is no cap
  AuthType:
    Type: String
    AllowedValues: [NONE, AWS_IAM]
    # Webhook senders and other services' clients cannot sign for IAM.
    Default: NONE
    Description: With AWS_IAM, callers must also sign for IAM, and send the token as X-API-Key

Rules:
  DailyLimitNeedsRedis:
    RuleCondition: !Not [!Equals [!Ref DailyLimit, "0"]]
    Assertions:
      - Assert: !Not [!Equals [!Ref RedisUrl, ""]]
        AssertDescription: DailyLimit needs RedisUrl, where the instances keep their count

Conditions:
  Capped: !Not [!Equals [!Ref MaxConcurrency, 0]]
  Open: !Equals [!Ref AuthType, NONE]
  Limited: !Not [!Equals [!Ref DailyLimit, 0]]
  # A setting for an engine that has no key would offer that engine to callers.
  TavilyLimited: !And [!Condition Limited, !Not [!Equals [!Ref TavilyApiKey, ""]]]
  BraveLimited: !And [!Condition Limited, !Not [!Equals [!Ref BraveApiKey, ""]]]
  ExaLimited: !And [!Condition Limited, !Not [!Equals [!Ref ExaApiKey, ""]]]

Resources:
  Function:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: outrider.zip
      Handler: outrider.aws.handler
      Runtime: python3.13
      Architectures: [x86_64]
      MemorySize: 1024
      Timeout: 30
      ReservedConcurrentExecutions: !If [Capped, !Ref MaxConcurrency, !Ref AWS::NoValue]
      LoggingConfig:
        LogGroup: !Ref Logs
      Environment:
        Variables:
          OUTRIDER_TOKEN: !Ref Token
          OUTRIDER_WEBHOOK_SECRET: !Ref WebhookSecret
          OUTRIDER_PLAN: !Ref Plan
          OUTRIDER_REDIS_URL: !Ref RedisUrl
          SEARXNG_URL: !Ref SearxngUrl
          TAVILY_API_KEY: !Ref TavilyApiKey
          BRAVE_API_KEY: !Ref BraveApiKey
          EXA_API_KEY: !Ref ExaApiKey
          OUTRIDER_ENGINES__TAVILY__DAILY_LIMIT: !If [TavilyLimited, !Ref DailyLimit, ""]
          OUTRIDER_ENGINES__BRAVE__DAILY_LIMIT: !If [BraveLimited, !Ref DailyLimit, ""]
          OUTRIDER_ENGINES__EXA__DAILY_LIMIT: !If [ExaLimited, !Ref DailyLimit, ""]

  # FunctionUrlConfig cannot make its permissions conditional. These have the names that it would give,
  # so a stack that used it keeps its URL.
  FunctionUrl:
    Type: AWS::Lambda::Url
    Properties:
      TargetFunctionArn: !Ref Function
      AuthType: !Ref AuthType

  FunctionUrlPublicPermissions:
    Type: AWS::Lambda::Permission
    Condition: Open
    Properties:
      FunctionName: !Ref Function
      Action: lambda:InvokeFunctionUrl
      Principal: "*"
      FunctionUrlAuthType: NONE

  FunctionURLInvokeAllowPublicAccess:
    Type: AWS::Lambda::Permission
    Condition: Open
    Properties:
      FunctionName: !Ref Function
      Action: lambda:InvokeFunction
      Principal: "*"
      # Without this anyone could invoke it directly, which needs no token.
      InvokedViaFunctionUrl: true

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

Outputs:
  Url:
    Value: !GetAtt FunctionUrl.FunctionUrl
  FunctionName:
    Value: !Ref Function
